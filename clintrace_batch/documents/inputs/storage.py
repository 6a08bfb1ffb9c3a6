"""S3-compatible storage, through pyarrow.fs."""

import os
import re
from typing import Any

from ...errors import UsageError

SCHEME = "s3://"


def is_remote(location: str) -> bool:
    if (found := re.match(r"([a-zA-Z][\w+]{0,15})://", location)) and found[0] != SCHEME:
        raise UsageError(f"Only paths and {SCHEME} locations can be used, not {found[0]} ones.")
    return location.startswith(SCHEME)


def bucket_path(location: str) -> str:
    return location.removeprefix(SCHEME).rstrip("/")


def s3() -> Any:
    """The endpoint, region and keys come from the usual AWS variables and files, so no secret is ever a setting.

    The SDK would also ask the instance metadata address; it may only if AWS_EC2_METADATA_DISABLED is `false`.
    """
    os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")
    from pyarrow.fs import S3FileSystem

    return S3FileSystem(
        endpoint_override=os.environ.get("AWS_ENDPOINT_URL_S3") or os.environ.get("AWS_ENDPOINT_URL"),
        region=os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION"),
    )
