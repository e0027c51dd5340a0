#include "support/state_text.h"

#include <stdio.h>

size_t state_text_seal(char *text, size_t size)
{
	unsigned crc = ~0U;
	for (size_t bit = 0; bit < 8 * size; bit++) {
		unsigned carry = (crc ^ (unsigned)text[bit / 8] >> bit % 8) & 1;
		crc = crc >> 1 ^ carry * 0xedb88320U;
	}
	return size + (size_t)snprintf(text + size, END_MARK_SIZE, "end = %08x\n", ~crc);
}
