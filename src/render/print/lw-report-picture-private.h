/* The pictures in the design report. Each is an LwFlowPainter whose data is the LwFigures. */

#pragma once

#include "render/art/lw-geometry.h"

/* The board: plain, shaded by visits, and with the shortest route. */
void lw_report_picture_board (cairo_t *cr, LwRect area, gpointer data);
void lw_report_picture_heat_map (cairo_t *cr, LwRect area, gpointer data);
void lw_report_picture_route (cairo_t *cr, LwRect area, gpointer data);

/* The scale of the heat map. */
void lw_report_picture_heat_legend (cairo_t *cr, LwRect area, gpointer data);

/* How long games take. */
void lw_report_picture_chart (cairo_t *cr, LwRect area, gpointer data);

/* A row for each seat: its piece, and its chance of winning as a bar. */
void lw_report_picture_seats (cairo_t *cr, LwRect area, gpointer data);
