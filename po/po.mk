.PHONY: po

WORD_LISTS := src/ui/words_player.h src/ui/words_operator.h
# In the order of the menu, after English. Korean is first, as LANGUAGE_KOREAN says.
PO_FILES := po/ko.po $(filter-out po/ko.po,$(sort $(wildcard po/*.po)))

# A text's name is its context. Line numbers and dates are left out: they would change at every edit.
$(BUILD)/gen/all.pot: $(WORD_LISTS)
$(BUILD)/gen/player.pot: src/ui/words_player.h
$(BUILD)/gen/all.pot $(BUILD)/gen/player.pot:
	@mkdir -p $(@D)
	sed -E 's/^WORD\((\w+),/WORD("\1",/' $^ | xgettext --language=C --from-code=UTF-8 \
		--keyword=WORD:1c,2 --add-comments=TRANSLATORS: --no-location --no-wrap \
		--package-name=kmsnake --output=$@ -
	sed -i -e '/^"POT-Creation-Date:/d; s/^#\. TRANSLATORS: /#. /' $@

# The folder is there so that a file that was deleted counts as a change.
$(BUILD)/gen/words.c: $(BUILD)/gen/all.pot $(PO_FILES) po/. scripts/compile-po \
		$(BUILD)/gen/drawable.txt
	scripts/compile-po --drawable $(BUILD)/gen/drawable.txt $< $(PO_FILES) > $@

# Brings the files in step with the source. One without the operator's texts stays without them.
po: $(BUILD)/gen/all.pot $(BUILD)/gen/player.pot
	@for file in $(PO_FILES); do \
		grep -q '^msgctxt "OPERATOR"' $$file && texts=all || texts=player; \
		msgmerge --quiet --previous -o $(BUILD)/gen/merged.po $$file $(BUILD)/gen/$$texts.pot && \
		msgattrib --no-obsolete --no-location --no-wrap -o $$file $(BUILD)/gen/merged.po && \
		msgfmt --statistics --verbose -o /dev/null $$file || exit; \
	done

# Starts a language: make po/it.po
po/%.po: | $(BUILD)/gen/all.pot
	msginit --no-translator --no-wrap --locale=$*.UTF-8 --input=$| --output=$@
