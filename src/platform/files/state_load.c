/* Which copy of the state to start from, and what to say about the others. */

#include <errno.h>
#include <string.h>

#include "diagnosis.h"
#include "state_parts.h"
#include "text_file.h"

/* FNV-1a. */
uint64_t state_copy_fingerprint(const char *bytes, size_t size)
{
	uint64_t hash = UINT64_C(0xcbf29ce484222325);
	for (size_t i = 0; i < size; i++)
		hash = (hash ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
	return hash;
}

struct copy state_copy_read(struct state_file *file, const char *path)
{
	ssize_t size = text_file_read(file->disk, path, file->bytes, sizeof(file->bytes));
	if (size < 0)
		return (struct copy){path, size == -ENOENT ? COPY_MISSING : COPY_UNREADABLE,
				     .error = (int)size};
	return (struct copy){path, (enum condition)state_judge(file->bytes, (size_t)size),
			     .size = (size_t)size,
			     .fingerprint = state_copy_fingerprint(file->bytes, (size_t)size)};
}

/* `last` is the previous copy, unless `current` is whole. */
static struct diagnosis explain_load(struct copy current, struct copy last)
{
	bool missing = current.condition == COPY_MISSING;
	struct copy barrier = missing || current.condition == COPY_DAMAGED ? last : current;
	if (barrier.condition == COPY_NEWER)
		return diagnosis_newer(barrier.path);
	if (barrier.condition == COPY_UNREADABLE)
		return diagnosis_cannot_read(barrier.path, barrier.error);
	if (current.condition == COPY_WHOLE || (missing && last.condition == COPY_MISSING))
		return DIAGNOSIS_NONE;

	const char *fault = missing                         ? "missing"
			    : current.size || current.error ? "damaged"
							    : "damaged (it is empty)";
	if (last.condition == COPY_WHOLE)
		return diagnosis_make(missing ? STORAGE_FINE : STORAGE_RECOVERED,
				      "%s is %s; using the previous copy, %s", current.path, fault,
				      last.path);
	return diagnosis_make(STORAGE_DAMAGED, "%s is %s, and there is no good previous copy",
			      current.path, fault);
}

static struct diagnosis load_either_copy(struct state_file *file, const struct evdev_names *names,
					 struct state *state, const char **source)
{
	struct copy current = state_copy_read(file, file->path);
	bool has_stand_in = current.condition != COPY_WHOLE && current.condition != COPY_NEWER;
	struct copy last = has_stand_in ? state_copy_read(file, file->previous) : current;
	if (last.condition == COPY_WHOLE)
		last.condition = (enum condition)state_parse(state, file->bytes, last.size, names);
	if (last.condition == COPY_WHOLE) {
		file->seen = last.fingerprint;
		*source = last.path;
	}
	return explain_load(has_stand_in ? current : last, last);
}

bool state_partition_is(const struct state_file *file, const char *condition)
{
	return file->partition && strcmp(file->partition, condition) == 0;
}

struct diagnosis state_file_load(struct state_file *file, const struct evdev_names *names,
				 struct state *state, const char **source)
{
	memset(state, 0, sizeof(*state));
	*source = NULL;
	struct diagnosis loading =
		state_partition_is(file, "missing")
			? diagnosis_make(STORAGE_NO_PARTITION,
					 "the data partition is missing, or cannot be used")
			: load_either_copy(file, names, state, source);
	state_note_loss(state, loading.status);
	if (loading.status == STORAGE_FINE && state_partition_is(file, "repaired"))
		return diagnosis_make(STORAGE_REPAIRED,
				      "the data partition was damaged, and has been repaired");
	if (loading.status == STORAGE_DAMAGED && state_partition_is(file, "lost"))
		return diagnosis_make(STORAGE_LOST,
				      "the data partition was damaged, and the state is lost");
	return loading;
}
