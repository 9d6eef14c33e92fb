/* Shows pages one at a time, with buttons to turn them. They are painted off the main thread. */

#pragma once

#include <gtk/gtk.h>

#include "render/print/lw-pages.h"

#define LW_TYPE_PAGE_PREVIEW (lw_page_preview_get_type ())
G_DECLARE_FINAL_TYPE (LwPagePreview, lw_page_preview, LW, PAGE_PREVIEW, GtkBox)

/* Shows @pages, staying on the same page if there is one, or nothing for NULL. */
void lw_page_preview_set_pages (LwPagePreview *self, LwPages *pages);
