#include "text_file.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool is_utf16(const char *bytes, ssize_t length)
{
	return length >= 2 &&
	       (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0);
}

ssize_t text_file_read(const struct disk *disk, const char *path, char *out, size_t size)
{
	ssize_t length = disk->read(path, out, size);
	if (!is_utf16(out, length) || (size_t)length == size)
		return length;
	iconv_t converter = iconv_open("UTF-8", "UTF-16");
	if ((intptr_t)converter == -1)
		return -errno;
	char *converted = malloc(size);
	char *from = out, *to = converted;
	size_t from_left = (size_t)length, to_left = size;
	/* What is not valid stays as it is, and its reader refuses it as no text. */
	if (!converted) {
		length = -ENOMEM;
	} else if (iconv(converter, &from, &from_left, &to, &to_left) != (size_t)-1 ||
		   errno == E2BIG) {
		memset(out, '\n', size);
		memcpy(out, converted, size - to_left);
		length = (ssize_t)(from_left ? size : size - to_left);
	}
	free(converted);
	iconv_close(converter);
	return length;
}
