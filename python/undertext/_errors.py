"""The exceptions. The core finds each by the name of its kind of error."""


class Error(Exception):
    """The base of all that Undertext raises. A message is for people, and its wording may change."""


class InvalidInputError(Error, ValueError):
    """An argument, a text to plant, a function's answer or a file of predictions is not valid."""


class InvalidRecipeError(Error, ValueError):
    """A recipe, or a choice of techniques, is not valid or cannot be satisfied."""


class InvalidDocumentError(Error, ValueError):
    """A document is damaged, locked by a password, too large or of another format."""


class CannotPlantError(Error):
    """This technique cannot put this text into this document with a true label. Another might."""


class InvalidDatasetError(Error):
    """A folder is no dataset that this release reads, or one of its files has changed."""


class TargetInUseError(Error):
    """The target holds something that may not be replaced, or another process is writing it."""


class IoError(Error, OSError):
    """A file could not be read or written."""


class UndertextWarning(UserWarning):
    """Something was left out, or could not be read."""
