/* Setting up the user's locale and language, for both programs. */

#pragma once

/* Takes the locale from the environment and finds the translations. Called first in main(). The
 * variable LADDERWORKS_LOCALEDIR lets a program that is not installed find them too. */
void lw_locale_set_up (void);
