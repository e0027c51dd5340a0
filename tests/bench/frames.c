/* The whole core and the painter at 1080p, on a virtual clock and in ordinary memory.
 *
 *   frames play|full LENGTH        for callgrind, which counts what measured_frame() does
 *   frames crowned LENGTH          as play, once the snake has passed the best score
 *   frames time LENGTH ROTATION    times a full redraw against a memcpy of the frame
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "kmsnake/gfx/painter.h"
#include "track.h"

#define WIDTH 1920
#define HEIGHT 1080
#define HERTZ 60
#define STEPS 12
#define GAMES 8
#define TIMINGS 101

static struct machine *machine;
static struct painter painter;
static struct {
	uint32_t pixels[WIDTH * HEIGHT];
	struct scene held;
} buffers[2];
static int front;

/* Not the time of day, which goes on while a busy host runs something else. */
static long long microseconds_run(void)
{
	struct timespec time;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
	return time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

/* As the KMS back end does it with two buffers. */
static void draw(bool in_full)
{
	const struct scene *scene = app_scene(&machine->app);
	struct damage damage;
	if (!scene->moving) {
		damage_between(&damage, &painter.masks.font, in_full ? NULL : &buffers[front].held,
			       scene);
		if (damage.count == 0)
			return;
	}
	front = !front;
	damage_between(&damage, &painter.masks.font, in_full ? NULL : &buffers[front].held, scene);
	painter_paint(&painter, scene, &damage,
		      &(struct surface){.pixels = buffers[front].pixels,
					.pitch = WIDTH * sizeof(uint32_t),
					.format = PIXEL_XRGB8888});
	scene_copy(&buffers[front].held, scene);
}

static void frame(bool in_full)
{
	app_wake(&machine->app, machine->now);
	app_advance(&machine->app, machine->now);
	draw(in_full);
}

/* Called through a pointer, so that the compiler keeps it, under this name. */
static void measured_frame(bool in_full)
{
	frame(in_full);
	__asm__ volatile("");
}

/* Returns how many frames it made. The snake eats once. */
static int play(void (*volatile make_frame)(bool), bool in_full, int steps)
{
	const struct game *game = machine_game(machine);
	int64_t began = machine->now;
	int frames = 0;
	while (game->steps < steps) {
		track_steer(machine);
		machine->now = began + ++frames * SECOND_MS / HERTZ;
		make_frame(in_full);
		if (game_is_over(game))
			abort();
	}
	return frames;
}

/* The snake stands still until its first step. */
static void begin(int length, int tail_place, bool is_crowned)
{
	track_stage(machine, length, tail_place);
	machine->app.model.current.best_before = is_crowned ? 1 : 0;
	draw(true);
	draw(true);
	play(frame, false, 1);
}

static void count_frames(int length, bool in_full, bool is_crowned)
{
	int frames = 0;
	for (int game = 0; game < (in_full ? 1 : GAMES); game++) {
		begin(length, game * CELLS / GAMES + game, is_crowned);
		frames += play(measured_frame, in_full, in_full ? 2 : 1 + STEPS);
	}
	printf("frames=%d\n", frames);
}

static int compare(const void *a, const void *b)
{
	return *(const int *)a - *(const int *)b;
}

static int median(int times[TIMINGS])
{
	qsort(times, TIMINGS, sizeof(*times), compare);
	return times[TIMINGS / 2];
}

static void time_redraw(int length)
{
	int redraws[TIMINGS];
	int copies[TIMINGS];
	begin(length, 0, false);
	for (int i = 0; i < TIMINGS; i++) {
		long long start = microseconds_run();
		draw(true);
		long long drawn = microseconds_run();
		memcpy(buffers[!front].pixels, buffers[front].pixels, sizeof(buffers[0].pixels));
		copies[i] = (int)(microseconds_run() - drawn);
		redraws[i] = (int)(drawn - start);
	}
	printf("redraw_us=%d memcpy_us=%d\n", median(redraws), median(copies));
}

int main(int argc, char **argv)
{
	long length = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
	machine = machine_create();
	if (length < GAME_START_LENGTH || length > CELLS - FOOD_AHEAD ||
	    !machine_set(machine, "rotate", argc > 3 ? argv[3] : "0")) {
		fputs("usage: frames play|crowned|full|time LENGTH [ROTATION]\n", stderr);
		return EXIT_FAILURE;
	}
	painter_init(&painter);
	machine_show(machine, (struct display_facts){.size = {WIDTH, HEIGHT}});
	if (strcmp(argv[1], "time") == 0)
		time_redraw((int)length);
	else
		count_frames((int)length, strcmp(argv[1], "full") == 0,
			     strcmp(argv[1], "crowned") == 0);
	return EXIT_SUCCESS;
}
