#ifndef KMSNAKE_TESTS_SCREEN_SHAPES_H
#define KMSNAKE_TESTS_SCREEN_SHAPES_H

/* The displays that every screen must suit, as lines of a scenario with ";" between them. */

#define SCREEN_SHAPES 14

static const char *const screen_shapes[SCREEN_SHAPES] = {
	"size 240 240",
	"size 320 240",
	"size 480 320",
	"size 800 480",
	"size 720 1280",
	"size 1920 1080",
	"size 3840 2160",
	"size 240 320",
	"size 720 720",
	"size 240 240;set margin 5",
	"size 1024 768",
	"size 1920 480",
	"size 720 240;set margin 8",
	"size 800 480;millimetres 154 86;set rotate 90",
};

#endif
