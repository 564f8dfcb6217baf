"""The last line of the command's note."""

from precall.language import Language
from precall.predictions import Request


def source_of(request: Request, language: Language) -> str:
    columns = {"actual": request.actual, "output": request.score or request.predicted}
    return language.say("report.data.source", file=request.file_name, **columns)
