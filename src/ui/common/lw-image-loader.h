/* Puts images from a chooser, a drop or the clipboard on a board, as the bytes that they were
 * offered in. They are read, decoded and checked on a worker, and the application is busy
 * meanwhile. A refusal appears over the window of the widget that asked. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-slot.h"

/* Who wants images. It is copied. Nothing happens once @owner or its window has gone. */
typedef struct
{
  GtkWidget *owner;
  LwDocument *document; /* that lasts as long */
  int slot;             /* for the first image, as in lw_slot_fill() */

  /* Receives what is dropped or pasted and is no image: a GdkFileList, a string, or NULL for
   * anything else. Without this function, that is refused. */
  void (*take_other) (GtkWidget *owner, const GValue *value);
} LwImageTaker;

/* Asks for one file. */
void lw_image_loader_choose (const LwImageTaker *taker);

/* Takes what is on the clipboard. */
void lw_image_loader_paste (const LwImageTaker *taker);

/* Takes what @drop holds, and finishes it. */
void lw_image_loader_drop (const LwImageTaker *taker, GdkDrop *drop);

/* Whether @formats has files, text or an image. */
gboolean lw_image_loader_can_read (GdkContentFormats *formats);

/* Whether an image is among @formats, as data and not as a file. */
gboolean lw_image_loader_has_data (GdkContentFormats *formats);

/* Whether @file is an image, of a kind that can be used or not. Its name decides, and only a local
 * file whose name says nothing is looked into. */
gboolean lw_image_loader_is_image (GFile *file);
