.PHONY: test-computer

$(BUILD)/computer: $(call objects,obj,tests/computer/main.c $(call sources,base game))
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

test-programs: $(BUILD)/computer

# The levels were tuned on seeds below this one.
test-computer: $(BUILD)/computer
	$< 1000 1000000
