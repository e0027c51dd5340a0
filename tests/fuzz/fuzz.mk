.PHONY: fuzz fuzz-config fuzz-state fuzz-maze fuzz-replay

FUZZ_SECONDS ?= 600
FUZZ_PACKAGES = $(BUILD_PACKAGES) clang libclang-rt-dev
FUZZ_SOURCES := $(call sources,base game store) $(BUILD)/gen/words.c \
	src/input/binding.c src/platform/evdev/names.c tests/fuzz/checks.c tests/support/state_text.c
FUZZ_FLAGS = $(SANITIZE) -fsanitize=fuzzer -Itests

$(eval $(call flavour,fuzz,clang $$(FUZZ_FLAGS)))

$(addprefix $(BUILD)/fuzz/,config state maze replay): $(BUILD)/fuzz/%: \
		$(BUILD)/fuzz/tests/fuzz/%.o $(call objects,fuzz,$(FUZZ_SOURCES))
	clang $(FUZZ_FLAGS) $^ $(LIBRARY_LIBS) -o $@

# What it learns stays in build/fuzz for the next run, and so does an input that fails.
fuzz-config fuzz-state fuzz-maze fuzz-replay: fuzz-%:
	@scripts/need --quiet $(FUZZ_PACKAGES)
	@$(SUBMAKE) -s $(BUILD)/fuzz/$*
	@mkdir -p $(BUILD)/fuzz/$*-corpus
	$(BUILD)/fuzz/$* -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -len_control=0 -timeout=20 \
		-dict=tests/fuzz/words.dict -artifact_prefix=$(BUILD)/fuzz/$*- \
		$(BUILD)/fuzz/$*-corpus tests/samples/$*

fuzz: fuzz-config fuzz-state fuzz-maze fuzz-replay
