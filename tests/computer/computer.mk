.PHONY: test-computer

$(BUILD)/computer: $(call objects,obj,tests/computer/main.c tests/support/greedy_bot.c \
		$(call sources,base game))
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

$(BUILD)/obj/tests/computer/%.o: CPPFLAGS += -Itests

test-programs: $(BUILD)/computer

# The levels were tuned on seeds below this one.
test-computer: $(BUILD)/computer
	$< 1000 1000000
