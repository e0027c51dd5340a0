#ifndef KMSNAKE_PLATFORM_DISK_H
#define KMSNAKE_PLATFORM_DISK_H

/* The operations that a save is made of, as a table, so that a test can fail each one, stall it, or
 * cut the power after it. All return a negative errno. */

#include <sys/types.h>

struct disk {
	/* Up to `size` bytes from the start. A pipe gets two seconds to speak. */
	ssize_t (*read)(const char *path, char *out, size_t size);
	int (*find)(const char *path); /* 0 if anything has that name */
	int (*create)(const char *path, mode_t mode);
	ssize_t (*write)(int fd, const char *bytes, size_t size);
	int (*sync)(int fd);
	int (*close)(int fd);
	int (*link)(const char *from, const char *to);
	int (*rename)(const char *from, const char *to);
	int (*remove)(const char *path);
	int (*sync_directory)(const char *path);
};

extern const struct disk real_disk;

int disk_remove_if_there(const struct disk *disk, const char *path);
int disk_write_all(const struct disk *disk, int fd, const char *bytes, size_t size);

/* Always as a new file: after a failed fsync the kernel may count the lost pages as clean, and a
 * second fsync of the same file would succeed without writing them. */
int disk_write_synced(const struct disk *disk, const char *path, mode_t mode, const char *bytes,
		      size_t size);

#endif
