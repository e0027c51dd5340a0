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

FONTS := nanum comfortaa more_nanum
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

# The texts come first, so that a translator hears of a fault at once.
all: $(BUILD)/gen/words.c $(BUILD)/kmsnake

$(eval $(call flavour,obj,$$(CC) -ffunction-sections -fdata-sections $$(CFLAGS)))

# These spend no time worth saving, and -O2 writes out every copy of a text or a request in full.
$(call objects,obj,$(call sources,cli app ui/operator ui/screens) \
	$(addprefix src/ui/widgets/,alert.c dialog.c menu_draw.c rewind.c)): override CFLAGS := $(CFLAGS:-O2=-Os)

$(BUILD)/kmsnake: $(call objects,obj,$(CLI_SOURCES)) $(BUILD)/obj/libkmsnake.a
	$(CC) $(CFLAGS) -Wl,--gc-sections $(LDFLAGS) $^ $(LIBRARY_LIBS) -o $@

SUBSET = hb-subset --no-hinting --drop-tables+=name,GSUB,GPOS,GDEF,kern
# The characters to embed, as far as each font has them. docs/languages.md says how to add more.
PLAIN := 20-7e b0 b7 2013-2026
HANGUL := ac00-d7a3
# ※, ₩, № and ™, arrows, ①, shapes, ★ and ♥, Korean brackets, lone jamo as in ㅋㅋ, ～ and ￦.
SYMBOLS := 2030-203b 20a9 2100-21ff 221e 2460-246e 25a0-26ff 3001-301c 3131-3163 321c ff01 ff1f \
	ff5e ffe0-ffe6
# Comfortaa's digits differ in width, so a score would jitter: Nanum's serve in every language.
# The last two ranges are the currency signs, but for ₩.
ACCENTED := 20-2f 3a-7e a0-17f 218-21b 400-45f 490-491 2013-2026 20a0-20a8 20aa-20bf

# $(call list_characters,NAME,FONT,RANGES)
define list_characters
$(BUILD)/gen/$(1).txt: scripts/list-characters Makefile
	@mkdir -p $$(@D)
	$$< $(2) $(3) > $$@
CHARACTER_LISTS += $(BUILD)/gen/$(1).txt
endef
$(eval $(call list_characters,plain,$(FONT),$(PLAIN)))
$(eval $(call list_characters,rare,$(FONT),$(HANGUL) $(SYMBOLS)))
$(eval $(call list_characters,accented,$(ACCENTED_FONT),$(ACCENTED)))

$(BUILD)/gen/drawable.txt: $(CHARACTER_LISTS)
	cat $^ > $@

# Those of the rare characters that are in the game's own texts.
$(BUILD)/gen/used.txt: $(BUILD)/gen/words.c $(BUILD)/gen/rare.txt
	iconv -f UTF-8 -t UTF-16BE $< | od -An -v -w2 -tx2 --endian=big | tr -d ' ' | sort -u | \
		grep -Fxf $(word 2,$^) > $@

$(BUILD)/gen/nanum.ttf: $(BUILD)/gen/plain.txt $(BUILD)/gen/used.txt
	$(SUBSET) --unicodes=$$(cat $^ | paste -sd,) $(FONT) -o $@

$(BUILD)/gen/more_nanum.ttf: $(BUILD)/gen/used.txt $(BUILD)/gen/rare.txt
	$(SUBSET) --unicodes=$$(grep -vFxf $^ | paste -sd,) $(FONT) -o $@

# The soft hyphen has no ink, so it is on no list.
$(BUILD)/gen/comfortaa.ttf: $(BUILD)/gen/accented.txt
	$(SUBSET) --unicodes=ad,$$(paste -sd, $<) $(ACCENTED_FONT) -o $@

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
