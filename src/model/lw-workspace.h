/* A workspace: one document and the objects that observe it, as a window has them. */

#pragma once

#include "model/lw-live-hints.h"
#include "model/lw-overlay.h"
#include "model/lw-property.h"
#include "model/lw-runner.h"
#include "model/storage/lw-storage.h"

typedef struct
{
  LwDocument *document;
  LwStorage *storage;
  LwEditor *editor;
  LwLiveFigures *figures;
  LwLiveHints *hints;
  LwOverlay *overlay;
  LwPlayback *playback;
  LwRunner *runner;
} LwWorkspace;

/* Returns a workspace with an empty standard board. */
LwWorkspace *lw_workspace_new (void);

/* Frees @workspace, and abandons all its work. */
void lw_workspace_free (LwWorkspace *workspace);

/* Stops whatever could run for long, for a workspace that may be freed only later. */
void lw_workspace_stop_work (const LwWorkspace *workspace);

/* Returns the document's design, borrowed until the next change. */
LwDesign *lw_workspace_get_design (const LwWorkspace *workspace);
