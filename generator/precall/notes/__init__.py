"""A result in words. The note is built once, as blocks of plain text, and each format only lays them out."""

from precall.notes.blocks import Block, Heading, Matrix, Paragraph, Table
from precall.notes.kinds import decision_note, to_data, warnings_of
from precall.notes.markdown import to_markdown

__all__ = ["Block", "Heading", "Matrix", "Paragraph", "Table", "decision_note", "to_data", "to_markdown", "warnings_of"]
