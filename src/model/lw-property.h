/* Shorthand for the properties and signals through which the model is observed. */

#pragma once

#include <glib-object.h>

#define LW_READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)

/* Returns the specification of a read-only boolean. @name must be static. */
static inline GParamSpec *
lw_property_boolean (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, LW_READ_ONLY);
}

/* Adds a signal with no arguments to the class @klass, and returns its id. */
static inline guint
lw_signal_plain (gpointer klass, const char *name)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

/* Calls @callback (@observer, the signal's arguments…) on @signal, until @observer is disposed. */
#define lw_observe(object, signal, callback, observer)                                             \
  g_signal_connect_object ((object), (signal), G_CALLBACK (callback), (observer), G_CONNECT_SWAPPED)
