#include "kmsnake/platform/logo.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#define STBI_MAX_DIMENSIONS LOGO_SIDE_MAX
/* The analyser would follow our calls into the library, and judge that. */
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb/stb_image.h>

/* About what the title gives a logo at 1920x1080. */
#define COPY_WIDTH_MAX 640
#define COPY_HEIGHT_MAX 320

struct small_copy {
	struct point size; /* {0, 0} until the pixels are all there */
	struct picture_pixel pixels[COPY_WIDTH_MAX * COPY_HEIGHT_MAX];
};

/* If memory runs out, the kernel must end this process and not the game. */
static void be_first_to_go(void)
{
	int fd = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
	if (fd >= 0 && write(fd, "1000", 4) >= 0)
		close(fd);
}

static void decode(struct small_copy *copy, const char *path)
{
	struct picture whole;
	be_first_to_go();
	whole.pixels = (void *)stbi_load(path, &whole.size.x, &whole.size.y, NULL, STBI_rgb_alpha);
	if (!whole.pixels)
		return;
	struct point size =
		picture_fit(whole.size, (struct point){min_int(whole.size.x, COPY_WIDTH_MAX),
						       min_int(whole.size.y, COPY_HEIGHT_MAX)});
	for (int y = 0; y < size.y; y++)
		for (int x = 0; x < size.x; x++)
			copy->pixels[y * size.x + x] =
				picture_sample(&whole, size, (struct point){x, y});
	copy->size = size;
}

void logo_init(struct logo *logo, const char *path)
{
	int ends[2];
	*logo = (struct logo){.watch.fd = -1};
	if (!path[0])
		return;
	void *copy = mmap(NULL, sizeof *logo->copy, PROT_READ | PROT_WRITE,
			  MAP_SHARED | MAP_ANONYMOUS, -1, 0);
	if (copy == MAP_FAILED)
		return;
	logo->copy = copy;
	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) < 0)
		return;
	logo->child = fork();
	if (logo->child == 0) {
		char go;
		close(ends[0]);
		if (read(ends[1], &go, 1) == 1)
			decode(logo->copy, path);
		_exit(0);
	}
	close(ends[1]);
	logo->watch.fd = ends[0];
}

void logo_decode(struct logo *logo)
{
	if (logo->watch.fd >= 0)
		send(logo->watch.fd, "", 1, MSG_NOSIGNAL);
}

const struct picture *logo_take(struct logo *logo)
{
	if (logo->watch.fd >= 0)
		close(logo->watch.fd);
	if (logo->child > 0)
		waitpid(logo->child, NULL, 0);
	logo->child = 0;
	logo->watch.fd = -1;
	if (!logo->copy || logo->copy->size.x == 0)
		return NULL;
	logo->picture = (struct picture){logo->copy->size, logo->copy->pixels};
	return &logo->picture;
}

void logo_finish(struct logo *logo)
{
	if (logo->child > 0)
		kill(logo->child, SIGKILL);
	logo_take(logo);
	if (logo->copy)
		munmap(logo->copy, sizeof *logo->copy);
}
