#include "kmsnake/platform/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

#define PIPE_PATIENCE_MS 2000

static int checked(int result)
{
	return result < 0 ? -errno : result;
}

static ssize_t read_all(int fd, char *out, size_t size)
{
	size_t length = 0;
	while (length < size) {
		if (poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, PIPE_PATIENCE_MS) == 0)
			return -ETIMEDOUT;
		ssize_t count = read(fd, out + length, size - length);
		if (count < 0)
			return -errno;
		if (count == 0)
			break;
		length += (size_t)count;
	}
	return (ssize_t)length;
}

static ssize_t disk_read(const char *path, char *out, size_t size)
{
	/* Without O_NONBLOCK, opening a FIFO waits for a writer for ever. */
	int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
	if (fd < 0)
		return -errno;
	ssize_t length = read_all(fd, out, size);
	close(fd);
	return length;
}

static int disk_find(const char *path)
{
	struct stat status;
	return checked(lstat(path, &status));
}

static int disk_create(const char *path, mode_t mode)
{
	return checked(open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
}

static ssize_t disk_write(int fd, const char *bytes, size_t size)
{
	ssize_t count = write(fd, bytes, size);
	return count < 0 ? -errno : count;
}

static int disk_sync(int fd)
{
	return checked(fsync(fd));
}

static int disk_close(int fd)
{
	return checked(close(fd));
}

static int disk_link(const char *from, const char *to)
{
	return checked(link(from, to));
}

static int disk_remove(const char *path)
{
	return checked(unlink(path));
}

static int open_and_sync(const char *path, int flags)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC | flags);
	if (fd < 0)
		return -errno;
	int error = disk_sync(fd);
	close(fd);
	return error;
}

/* FAT keeps a file's size and first cluster in its directory entry. A rename makes a new entry with
 * neither, and only a sync of the file fills them in. A sync of the directory alone would put an
 * empty file on the disk. */
static int disk_rename(const char *from, const char *to)
{
	struct statfs volume;
	if (rename(from, to) < 0)
		return -errno;
	bool is_fat = statfs(to, &volume) == 0 && volume.f_type == MSDOS_SUPER_MAGIC;
	return is_fat ? open_and_sync(to, 0) : 0;
}

static int disk_sync_directory(const char *path)
{
	int error = open_and_sync(path, O_DIRECTORY);
	/* A few file systems, such as VirtualBox's shared folders, cannot sync a directory. */
	return error == -EINVAL ? 0 : error;
}

const struct disk real_disk = {
	.read = disk_read,
	.find = disk_find,
	.create = disk_create,
	.write = disk_write,
	.sync = disk_sync,
	.close = disk_close,
	.link = disk_link,
	.rename = disk_rename,
	.remove = disk_remove,
	.sync_directory = disk_sync_directory,
};

int disk_remove_if_there(const struct disk *disk, const char *path)
{
	int error = disk->remove(path);
	return error == -ENOENT ? 0 : error;
}

int disk_write_all(const struct disk *disk, int fd, const char *bytes, size_t size)
{
	for (size_t done = 0; done < size;) {
		ssize_t count = disk->write(fd, bytes + done, size - done);
		if (count <= 0)
			return count ? (int)count : -EIO;
		done += (size_t)count;
	}
	return 0;
}

int disk_write_synced(const struct disk *disk, const char *path, mode_t mode, const char *bytes,
		      size_t size)
{
	int error = disk_remove_if_there(disk, path);
	if (error)
		return error;
	int fd = disk->create(path, mode);
	if (fd < 0)
		return fd;
	error = disk_write_all(disk, fd, bytes, size);
	if (!error)
		error = disk->sync(fd);
	int closing_error = disk->close(fd);
	return error ? error : closing_error;
}
