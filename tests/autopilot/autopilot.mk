$(BUILD)/autopilot: $(call objects,obj,tests/autopilot/main.c $(call sources,base game))
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

test-programs: $(BUILD)/autopilot
