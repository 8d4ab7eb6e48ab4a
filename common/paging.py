from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

PAGE_SIZE = 20


def page_of(request: HttpRequest, rows: QuerySet[Any, Any], name: str = "page", size: int = PAGE_SIZE) -> Page[Any]:
    """`name` is the query parameter, for a page with several lists. A number that is out of range is the last page."""
    return Paginator(rows, size).get_page(request.GET.get(name))
