$(BUILD)/autopilot: $(call objects,obj,tests/autopilot/main.c $(call sources,base game) \
		$(addprefix src/store/,maze_file.c lines.c owner_text.c) tests/support/random_maze.c)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

test-programs: $(BUILD)/autopilot

.PHONY: test-mazes
test-mazes: $(BUILD)/autopilot
	@set -e; for edges in '' wrap; do \
		for maze in mazes/*.maze; do \
			printf '%s %s: ' $$maze "$$edges"; $< 20 10 1 $$edges --maze $$maze; \
		done; \
		printf 'random mazes %s: ' "$$edges"; $< 20 1000 1 $$edges --random-mazes; \
	done
