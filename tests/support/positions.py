"""Positions that try the layout."""

# 35 cards in hand, ten melds a side, a run of fourteen and a long pile need more than two packs hold.
# So there are two positions: the longest hand, and the fullest felt.
LONG_HAND = {
    "hands": [
        "3h 3h 4h 5h Th Jh Qh Kh 3s 4s 5s 5s 7s 8s 9s Js Qs 3d 4d 4d 5d 6d 9d Qd Ad 3c 5c 7c 9c Jc Qc Kc 2c 2s JK",
        "Kd 8d 6s 4c",
    ],
    "melds": [["6h 7h 8h 9h", "7d 8d JK Td Jd Qd Kd"], ["4c 5c 6c 7c 8c 9c Tc"]],
    "stock": "As As Ah Ah Ks Ks",
    "phase": "play",
}
FULL_FELT = {
    "hands": ["2s", "2c"],
    "melds": [
        [
            *("Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah", "3s 4s 5s", "6s 7s 8s", "9s Ts Js", "Qs Ks As"),
            *("3c 4c 5c", "6c 2c 8c", "9c Tc Jc", "Qc Kc Ac", "3d 4d 5d"),
        ],
        [
            *("6d 7d 8d", "9d Td Jd", "Qd Kd Ad", "3h 4h 5h", "6h 7h 8h"),
            *("9h Th Jh", "Qh Kh 2h", "3s 4s 5s", "6s 2s 8s", "9s 2d Js"),
        ],
    ],
    "pile": "7s Ts Qs Ks As 3c 4c 5c 6c 7c 7c 8c 9c Tc Jc Qc Kc Ac 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad",
    "stock": "2d",
}
