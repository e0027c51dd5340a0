#include "kmsnake/platform/stick.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "kmsnake/base/utf8.h"
#include "kmsnake/platform/backup_files.h"

#define ANSWER_SIZE 256
/* The kernel gives a stick that hangs 30 s, and then resets it. */
#define ANSWER_WITHIN_SECONDS 90

struct stick_job {
	struct stick_request request;
	struct backup_source source;
	struct stick_result result;
	struct backup restored;
	int error; /* for the log */
};

static const char *socket_path(void)
{
	const char *path = getenv("KMSNAKE_STICK");
	return path ? path : "";
}

bool stick_is_offered(void)
{
	return socket_path()[0] != '\0';
}

/* Returns NULL, with errno set, if nothing listens. */
static FILE *connect_to_mounter(void)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	snprintf(address.sun_path, sizeof address.sun_path, "%s", socket_path());
	struct timeval patience = {.tv_sec = ANSWER_WITHIN_SECONDS};
	int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
	if (fd < 0)
		return NULL;
	setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
	bool is_connected = connect(fd, (struct sockaddr *)&address, sizeof address) == 0;
	FILE *mounter = is_connected ? fdopen(fd, "r") : NULL;
	int error = errno;
	if (!mounter)
		close(fd);
	errno = error;
	return mounter;
}

/* Each answer is a word, and perhaps a space and a detail. */
static enum stick_outcome read_answer(FILE *mounter, char detail[ANSWER_SIZE])
{
	static const char *const words[STICK_OUTCOME_COUNT] = {
		[STICK_DONE] = "done",       [STICK_MISSING] = "none",
		[STICK_SEVERAL] = "several", [STICK_WRONG_FILE_SYSTEM] = "unsupported",
		[STICK_FAILED] = "failed",
	};
	char line[ANSWER_SIZE];
	detail[0] = '\0';
	if (!fgets(line, sizeof line, mounter))
		return STICK_NO_SERVICE;
	line[strcspn(line, "\n")] = '\0';
	char *rest = line;
	const char *word = strsep(&rest, " ");
	snprintf(detail, ANSWER_SIZE, "%s", rest ? rest : "");
	for (enum stick_outcome outcome = 0; outcome < STICK_OUTCOME_COUNT; outcome++)
		if (words[outcome] && strcmp(words[outcome], word) == 0)
			return outcome;
	return STICK_NO_SERVICE;
}

static enum stick_outcome save(struct stick *stick, const char *mount_point)
{
	struct stick_job *job = stick->job;
	struct backup_destination destination = {.directory = mount_point,
						 .is_replaced = job->request.task == STICK_RESTORE};
	job->error = backup_files_write(&destination, &job->source, stick->startup);
	memcpy(job->result.detail, destination.name, sizeof destination.name);
	if (job->error == -ENOSPC)
		return STICK_FULL;
	if (job->error == -EROFS)
		return STICK_READ_ONLY;
	return job->error ? STICK_FAILED : STICK_DONE;
}

static enum stick_outcome use_mounted(struct stick *stick, const char *mount_point)
{
	struct stick_job *job = stick->job;
	if (job->request.task == STICK_LIST)
		return backup_files_list(&job->result, mount_point, job->source.records.id);
	if (job->request.task == STICK_RESTORE) {
		char path[PATH_MAX];
		snprintf(path, sizeof path, "%s/kmsnake/%s", mount_point, job->request.directory);
		enum stick_outcome reading = backup_files_read(&job->restored, path);
		if (reading != STICK_DONE)
			return reading;
		job->result.has_own_files =
			backup_files_have_logo(path) || backup_files_have_mazes(path);
	}
	return save(stick, mount_point);
}

static enum stick_outcome do_job(struct stick *stick, FILE *mounter)
{
	char detail[ANSWER_SIZE];
	enum stick_outcome outcome = read_answer(mounter, detail);
	if (outcome != STICK_DONE) {
		utf8_copy(stick->job->result.detail, sizeof stick->job->result.detail, detail);
		return outcome;
	}
	outcome = use_mounted(stick, detail);
	/* The end of its input has the mounter unmount. A stick that was pulled out meanwhile looks
	 * read-only or empty from here, and only the mounter can tell that it has gone. */
	shutdown(fileno(mounter), SHUT_WR);
	return read_answer(mounter, detail) == STICK_DONE ? outcome : STICK_FAILED;
}

static void work(void *self)
{
	struct stick *stick = self;
	FILE *mounter = connect_to_mounter();
	stick->job->error = mounter ? 0 : -errno;
	stick->job->result.outcome = mounter ? do_job(stick, mounter) : STICK_NO_SERVICE;
	if (mounter)
		fclose(mounter);
}

static void log_job(const struct stick_job *job)
{
	static const char *const tasks[] = {
		[STICK_SAVE] = "save", [STICK_LIST] = "list", [STICK_RESTORE] = "restore"};
	static const char *const outcomes[STICK_OUTCOME_COUNT] = {
		[STICK_DONE] = "done",
		[STICK_MISSING] = "no stick is plugged in",
		[STICK_SEVERAL] = "more than one stick is plugged in",
		[STICK_WRONG_FILE_SYSTEM] = "the file system is not FAT or exFAT",
		[STICK_READ_ONLY] = "the stick is read-only",
		[STICK_FULL] = "the stick is full",
		[STICK_FAILED] = "the stick was pulled out, or is failing",
		[STICK_NO_SERVICE] = "kmsnake-stick.socket does not answer",
		[STICK_NO_BACKUPS] = "there is no backup",
		[STICK_BACKUP_DAMAGED] = "the backup is damaged",
		[STICK_BACKUP_NEWER] = "the backup is from a newer version",
	};
	const char *detail = job->error ? strerror(-job->error) : job->result.detail;
	log_fact("stick: %s: %s%s%s", tasks[job->request.task], outcomes[job->result.outcome],
		 detail[0] ? ": " : "", detail);
}

static void report(void *self, int64_t now)
{
	struct stick *stick = self;
	struct stick_job *job = stick->job;
	bool has_restored = job->request.task == STICK_RESTORE && job->result.outcome == STICK_DONE;
	log_job(job);
	stick->job = NULL;
	stick->listener.done(stick->listener.self, now, &job->result,
			     has_restored ? &job->restored : NULL);
	free(job);
}

void stick_init(struct stick *stick, const struct startup *startup, struct loop *loop,
		struct stick_listener listener)
{
	*stick = (struct stick){listener, startup,
				.worker = {.self = stick, .work = work, .done = report}};
	worker_init(&stick->worker, loop);
}

void stick_begin(struct stick *stick, const struct stick_request *request)
{
	const struct stick_result no_service = {.outcome = STICK_NO_SERVICE};
	stick->job = calloc(1, sizeof *stick->job);
	if (stick->job) {
		stick->job->request = *request;
		stick->listener.fill(stick->listener.self, &stick->job->source);
		if (worker_begin(&stick->worker) == 0)
			return;
	}
	free(stick->job);
	stick->job = NULL;
	stick->listener.done(stick->listener.self, clock_now(), &no_service, NULL);
}

bool stick_finish(struct stick *stick, int64_t deadline)
{
	return worker_finish(&stick->worker, deadline);
}
