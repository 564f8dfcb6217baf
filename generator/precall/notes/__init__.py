"""An evaluation in words. The note is built once, as blocks of plain text, and each format only lays them out."""

from precall.notes.blocks import Block, Heading, Matrix, Paragraph, Table
from precall.notes.data import to_data
from precall.notes.markdown import to_markdown
from precall.notes.note import decision_note, warnings_of

__all__ = ["Block", "Heading", "Matrix", "Paragraph", "Table", "decision_note", "to_data", "to_markdown", "warnings_of"]
