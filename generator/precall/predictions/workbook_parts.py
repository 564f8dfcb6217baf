"""What fastexcel does not tell about a workbook, read from the XML inside it."""

import re
from dataclasses import dataclass
from xml.etree import ElementTree
from zipfile import ZipFile

from precall.predictions.limits import GIB, MAX_SHEET_CELLS, MAX_UNPACKED_WORKBOOK_BYTES
from precall.predictions.request import Request
from precall.predictions.text import quoted

# A cell that closes at once has only a format. Columns A to Z are too few for any sheet to pass the limit.
_FILLED_CELL_PAST_Z = re.compile(rb' r="([A-Z]{2,3})[0-9]+"[^<>]*(?<!/)>')
_UP_TO_LAST_FILLED_CELL = re.compile(rb'.* r="[A-Z]+([0-9]{1,7})"[^<>]*(?<!/)>', re.DOTALL)
_ERROR_CELL = re.compile(rb' r="[A-Z]+([0-9]+)"[^<>]* t="e"')
# A formula that came to an empty text has an empty value too, but says that it is text.
_UNSAVED_FORMULA = re.compile(rb' r="[A-Z]+([0-9]+)"(?![^<>]* t="str")[^<>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>')


@dataclass(frozen=True)
class FalseBlanks:
    """The rows, by number, with a cell that fastexcel gives as empty although it is not."""

    errors: list[int]  # #N/A and its kin
    unsaved_formulas: list[int]


class WorkbookParts:
    def __init__(self, archive: ZipFile, request: Request) -> None:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_WORKBOOK_BYTES:
            limit = MAX_UNPACKED_WORKBOOK_BYTES // GIB
            raise request.refusal(f"Unpacked, the workbook is over the limit of {limit} GiB.", "Save the sheet as CSV.")
        self._archive, self._request = archive, request
        links = {link.get("Id"): link.attrib for link in self._xml("xl/_rels/workbook.xml.rels")}
        self._paths: dict[str, str] = {}
        self.visible_sheets: list[str] = []
        for sheet in self._xml("xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
            link = links[next((value for key, value in sheet.items() if key.endswith("}id")), "")]
            if link["Type"].endswith("/worksheet"):  # not a chart
                self._paths[sheet.attrib["name"]] = "xl/" + link["Target"].removeprefix("/xl/")
                if sheet.get("state", "visible") == "visible":
                    self.visible_sheets.append(sheet.attrib["name"])

    @property
    def sheets(self) -> list[str]:
        return list(self._paths)

    def survey(self, sheet: str) -> FalseBlanks:
        """Refuses a sheet that is too vast to load."""
        xml = self._archive.read(self._paths[sheet])
        self._refuse_vast(sheet, xml)
        errors = _ERROR_CELL.findall(xml) if b' t="e"' in xml else []
        unsaved = _UNSAVED_FORMULA.findall(xml) if b"</f>" in xml else []
        return FalseBlanks(list(map(int, errors)), list(map(int, unsaved)))

    def _refuse_vast(self, sheet: str, xml: bytes) -> None:
        """fastexcel sets memory aside for the whole rectangle, whose recorded size may be missing or wrong."""
        column = max({cell[1] for cell in _FILLED_CELL_PAST_Z.finditer(xml)}, key=_column_number, default=None)
        last = column and _UP_TO_LAST_FILLED_CELL.match(xml)
        if column and last and _column_number(column) * int(last[1]) > MAX_SHEET_CELLS:
            corner = (column + last[1]).decode()
            cause = f"The sheet {quoted(sheet)} reaches to {corner}, over the limit of {MAX_SHEET_CELLS:,} cells."
            raise self._request.refusal(cause, "Delete the unused rows and columns, or save the sheet as CSV.")

    def _xml(self, path: str) -> ElementTree.Element:
        return ElementTree.fromstring(self._archive.read(path))


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
