#ifndef KMSNAKE_PLATFORM_FBCON_H
#define KMSNAKE_PLATFORM_FBCON_H

#define FBCON_ROTATE_PATH "/sys/class/graphics/fbcon/rotate"

/* How far the kernel turns its own console, in degrees clockwise. 0 if it has none. */
int fbcon_rotation(const char *path);

#endif
