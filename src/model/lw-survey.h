/* A survey: what it takes to tell that a game is hopeless. It is made on a worker, and only when it
 * is asked for, since most designs are never played. */

#pragma once

#include "core/lw-game.h"

typedef struct _LwSurvey LwSurvey;
typedef void (*LwSurveyFunc) (gpointer owner);

/* Returns a survey of @design that is not yet made. When it is, @made is called with @owner. */
LwSurvey *lw_survey_new (LwDesign *design, LwSurveyFunc made, gpointer owner);

/* Frees @survey, and abandons its work. */
void lw_survey_free (LwSurvey *survey);

/* Begins the work unless that has been done, and returns whether it is over. */
gboolean lw_survey_ask (LwSurvey *survey);

/* As lw_game_should_give_up(). It is FALSE until the survey is made, and if the chain is past the
 * limit. */
gboolean lw_survey_finds_hopeless (LwSurvey *survey, const LwGame *game);
