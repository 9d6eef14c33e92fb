/* Where a document came from. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  GFile *file;     /* the board file to save to, or NULL */
  char *etag;      /* of that file, when we last read or wrote it */
  GFile *imported; /* the file that it was imported from, or NULL */
} LwOrigin;

/* Makes @origin hold its own references to what is in @value, which may overlap it. */
void lw_origin_set (LwOrigin *origin, const LwOrigin *value);

/* Empties @origin. */
void lw_origin_clear (LwOrigin *origin);

/* Returns @origin as a key file. */
GBytes *lw_origin_write (const LwOrigin *origin);

/* Fills the empty @origin with as much as can be read from the key file at @path. */
void lw_origin_read (LwOrigin *origin, const char *path);
