"""Splitting a list into pages."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

PAGE_SIZE = 20


def page_of(request: HttpRequest, rows: QuerySet[Any, Any], name: str = "page", size: int = PAGE_SIZE) -> Page[Any]:
    """The page that the request asks for, or the last if that is out of range.

    `name` is the query parameter, for a page with several lists.
    """
    return Paginator(rows, size).get_page(request.GET.get(name))
