"""Typesets the sheet. The PDF/UA standard makes Typst refuse a missing glyph, and the template refuses overflow."""

import json
import re
from pathlib import Path

import typst

from precall.content.load import Content
from precall.content.styles import light_colours
from precall.documents.text_file import line_of, read_text
from precall.errors import PrecallError, Problem
from precall.language import Language
from precall.paper.choice import Sheet
from precall.paper.data import sheet_data

_OVERFLOW = "sheet-overflow"


def typeset(sheet: Sheet, language: Language, content: Content) -> bytes:
    templates = content.templates
    sources = {file.name: file for file in templates.glob("sheet/*.typ").values()}
    data = sheet_data(sheet, language, light_colours(templates))
    try:
        pdf: bytes = typst.compile(  # type: ignore[call-overload]
            {name: read_text(file).encode() for name, file in sources.items()},
            font_paths=[layer / "sheet" / "fonts" for layer in templates.layers],
            ignore_system_fonts=True,
            sys_inputs={"sheet": json.dumps(data)},
            pdf_standards=["ua-1"],
            timestamp=0,
        )
    except typst.TypstError as error:
        raise PrecallError(_explain(error, sheet, language, content, sources)) from None
    return pdf


def _explain(
    error: typst.TypstError, sheet: Sheet, language: Language, content: Content, sources: dict[str, Path]
) -> Problem:
    if _OVERFLOW in error.message:
        cause = f"The '{language.code}' cheat sheet overflows its one page."
        cure = f"Shorten the title, labels or verdict of examples/{sheet.example.id}.yml, or list fewer in sheet_table."
        return content.settings.problem(("sheet_example",), cause, cure)
    if missing := re.search(r'the text `?"(.+?)"`? could not be displayed', error.message):
        cause = f"The cheat sheet's font has no glyph for '{missing[1]}'."
        files = [example.file for example in (sheet.example, *sheet.table)]
        files += dict.fromkeys(entry.source.file for entry in language.entries.values())
        uses = ((file, line) for file in (*files, *sources.values()) if (line := line_of(missing[1], file)))
        return Problem(cause, "Write it another way.", *next(uses, ()))
    place = re.search(r"([\w-]+\.typ):(\d+)", error.diagnostic)
    file, line = (sources.get(place[1]), int(place[2])) if place else (None, None)
    return Problem(f"Typst fails: {error.message}.", " ".join(error.hints), file, line)
