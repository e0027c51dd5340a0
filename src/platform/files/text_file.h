#ifndef KMSNAKE_PLATFORM_FILES_TEXT_FILE_H
#define KMSNAKE_PLATFORM_FILES_TEXT_FILE_H

#include "kmsnake/platform/disk.h"

/* As the disk's read, but UTF-16 with a byte order mark comes back as UTF-8. That is what Notepad's
 * "Unicode" and PowerShell's > write. A result of `size` means that the file is too large. */
ssize_t text_file_read(const struct disk *disk, const char *path, char *out, size_t size);

#endif
