/* Where the templates and other files that are built into the program are found. */

#pragma once

/* The resource of a file, from its path below src/ui. */
#define LW_RESOURCE(path) "/org/ladderworks/Ladderworks/" path
