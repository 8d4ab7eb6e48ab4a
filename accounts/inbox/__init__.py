"""Telling people things by e-mail and Web Push. Other apps say what, through `kinds.NoticeKind`."""
