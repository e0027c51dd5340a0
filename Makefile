VERSION := $(shell cat VERSION)
BUILD ?= build
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
FONT ?= /usr/share/fonts/truetype/nanum/NanumSquareRoundB.ttf
ACCENTED_FONT ?= /usr/share/fonts/truetype/comfortaa/Comfortaa-Bold.ttf

MAKEFLAGS += --no-print-directory
.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: all run clean

# Goals that install packages first build in a second make, which then finds them.
SUBMAKE = $(MAKE) $(if $(findstring -j,$(MAKEFLAGS)),,-j$(shell nproc))
BUILD_PACKAGES := gcc libc6-dev pkgconf libdrm-dev libinput-dev libevdev-dev libudev-dev \
	libasound2-dev libstb-dev fonts-nanum fonts-comfortaa libharfbuzz-bin gettext

LIBRARIES := libdrm libinput libevdev libudev alsa
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	$(if $(CI)$(WERROR),-Werror)
LIBRARY_CFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES)))
LIBRARY_LIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -pthread -lm
SOURCE_FLAGS = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DKMSNAKE_VERSION='"$(VERSION)"' \
	-Iinclude -Isrc -I$(BUILD)/gen $(LIBRARY_CFLAGS) $(WARNINGS) $(CPPFLAGS)

FONTS := nanum comfortaa more_hangul
sources = $(sort $(foreach layer,$(1),$(wildcard src/$(layer)/*.c src/$(layer)/*/*.c)))
CORE_SOURCES := $(call sources,base game store input gfx sound model ui app) \
	$(addprefix $(BUILD)/gen/,$(FONTS:=.c) words.c)
PLATFORM_SOURCES := $(call sources,platform)
SHELL_SOURCES := $(call sources,shell)
CLI_SOURCES := $(call sources,cli) $(BUILD)/gen/licenses.c

# $(call objects,FLAVOUR,SOURCES): each flavour of compiler flags has its own folder.
objects = $(patsubst %.c,$(BUILD)/$(1)/%.o,$(patsubst $(BUILD)/%,%,$(2)))
define flavour
$(BUILD)/$(1)/%.o: %.c VERSION
	@mkdir -p $$(@D)
	$(2) $$(SOURCE_FLAGS) -MMD -MP -c $$< -o $$@
$(BUILD)/$(1)/gen/%.o: $(BUILD)/gen/%.c
	@mkdir -p $$(@D)
	$(2) -Iinclude -Isrc -MMD -MP -c $$< -o $$@
$(BUILD)/$(1)/src/game/built_in_mazes.o: $(BUILD)/gen/maze_list.h
$(BUILD)/$(1)/libkmsnake.a: $(call objects,$(1),$(CORE_SOURCES) $(PLATFORM_SOURCES) $(SHELL_SOURCES))
	@rm -f $$@
	@$$(AR) rcs $$@ $$^
endef

all: $(BUILD)/kmsnake

$(eval $(call flavour,obj,$$(CC) -ffunction-sections -fdata-sections $$(CFLAGS)))

# These spend no time worth saving, and -O2 writes out every copy of a text or a request in full.
$(call objects,obj,$(call sources,cli ui/operator ui/screens)): override CFLAGS := $(CFLAGS:-O2=-Os)

$(BUILD)/kmsnake: $(call objects,obj,$(CLI_SOURCES)) $(BUILD)/obj/libkmsnake.a
	$(CC) $(CFLAGS) -Wl,--gc-sections $(LDFLAGS) $^ $(LIBRARY_LIBS) -o $@

SUBSET = hb-subset --no-hinting --drop-tables+=name,GSUB,GPOS,GDEF,kern
IN_BOTH_FACES := 20-7e,b0,b7,2013-2026

$(BUILD)/gen/all_hangul.txt: scripts/list-hangul
	@mkdir -p $(@D)
	$< $(FONT) > $@

# Those of them that are in the game's own texts.
$(BUILD)/gen/own_hangul.txt: $(BUILD)/gen/words.c $(BUILD)/gen/all_hangul.txt
	iconv -f UTF-8 -t UTF-16BE $< | od -An -v -w2 -tx2 --endian=big | tr -d ' ' | sort -u | \
		grep -Fxf $(word 2,$^) > $@

$(BUILD)/gen/nanum.ttf: $(BUILD)/gen/own_hangul.txt Makefile
	$(SUBSET) --unicodes=$(IN_BOTH_FACES),$$(paste -sd, $<) $(FONT) -o $@

$(BUILD)/gen/more_hangul.ttf: $(BUILD)/gen/own_hangul.txt $(BUILD)/gen/all_hangul.txt Makefile
	$(SUBSET) --unicodes=$$(grep -vFxf $< $(word 2,$^) | paste -sd,) $(FONT) -o $@

# Its digits differ in width, so a score would jitter: Nanum's serve in every language.
$(BUILD)/gen/comfortaa.ttf: Makefile
	@mkdir -p $(@D)
	$(SUBSET) --unicodes=$(IN_BOTH_FACES),a0-17f,218-21b,400-45f,490-491,20ac \
		--unicodes-=30-39 $(ACCENTED_FONT) -o $@

$(FONTS:%=$(BUILD)/gen/%.c): $(BUILD)/gen/%.c: $(BUILD)/gen/%.ttf scripts/embed
	scripts/embed font_$* $< > $@

# The folder is named too, since it changes when a file leaves it.
$(BUILD)/gen/maze_list.h: mazes $(wildcard mazes/*.maze) scripts/list-mazes
	@mkdir -p $(@D)
	scripts/list-mazes $(sort $(filter %.maze,$^)) > $@

# The package's copyright file, without its markup, is what --licenses prints.
$(BUILD)/gen/licenses.c: packaging/debian/copyright scripts/embed
	@mkdir -p $(@D)
	sed -E -e '/^(Format|Upstream-Name):/d; s/^(Comment: | \.$$| )//' \
		-e 's/^Files: \*$$/The program/; s/^Files: .*ttf$$/The fonts/' $< > $(@:.c=.txt)
	scripts/embed licenses_text $(@:.c=.txt) > $@

run:
	@scripts/need $(BUILD_PACKAGES)
	@$(SUBMAKE) -s all
	@$(BUILD)/kmsnake

clean:
	rm -rf $(BUILD)

include po/po.mk tests/tests.mk $(wildcard packaging/*.mk tests/*/*.mk)
-include $(shell find $(BUILD) -name '*.d' -not -path '$(BUILD)/deb*' -not -path '$(BUILD)/image/*' 2>/dev/null)
