#ifndef KMSNAKE_GFX_BLOCK_FONT_H
#define KMSNAKE_GFX_BLOCK_FONT_H

/* Large text for a terminal, made of half blocks: digits, capitals and the game's Korean name. */

#include <stdint.h>

#include "kmsnake/base/geometry.h"

#define BLOCK_FONT_ROWS 3

/* 0 if the font lacks a character of the text. */
int block_font_columns(const char *text);

/* The block, or the space, at that column and row of the text. */
uint32_t block_font_cell(const char *text, struct point at);

#endif
