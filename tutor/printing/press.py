"""From Typst code to a PDF, in fonts that the system has."""

import re
from importlib.resources import files

import typst
from msgspec import Struct

from solutions_engine.rendering.typst import PRELUDE, Code, call, text
from solutions_engine.text import BadInput, Style, T

# Song faces first, as exam papers are set; on Windows, macOS and Linux.
CHINESE_FONTS = (
    *("Noto Serif CJK SC", "Noto Serif SC", "Source Han Serif SC", "Source Han Serif CN", "SimSun", "NSimSun"),
    *("Songti SC", "STSong", "FandolSong", "AR PL UMing CN", "AR PL SungtiL GB"),
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Source Han Sans CN", "Microsoft YaHei", "DengXian"),
    *("SimHei", "PingFang SC", "Hiragino Sans GB", "Heiti SC", "STHeiti", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei"),
    *("Droid Sans Fallback", "KaiTi", "FangSong", "Arial Unicode MS"),
)
NO_CHINESE_FONT = T(
    "没有找到中文字体，未生成 PDF。Debian、Ubuntu 请安装 fonts-noto-cjk；Fedora 请安装 google-noto-serif-cjk-fonts；"
    "Windows 请在“可选功能”中添加“简体中文补充字体”；macOS 请在“字体册”中启用“宋体-简”。",
    "No PDF was written: the text has Chinese in it, and no Chinese font was found. Install fonts-noto-cjk on Debian "
    "or Ubuntu, google-noto-serif-cjk-fonts on Fedora, Chinese (Simplified) Supplemental Fonts from Optional Features "
    "on Windows, or Songti SC from Font Book on macOS.",
)

_CHINESE = re.compile("[\u3000-\u9fff\uff00-\uffef]")


class Printout(Struct, frozen=True):
    """`footer` stands on every page. `advice` is what to tell whoever printed it."""

    footer: T
    body: Code
    advice: T | None = None


def pdf(printout: Printout, style: Style) -> bytes:
    fonts = typst.Fonts()
    chinese = [family for family in CHINESE_FONTS if family in fonts.families()][:1]
    code = call("sheet", printout.body, text(printout.footer, style), style.lang, chinese)
    if _CHINESE.search(code) and not chinese:
        raise BadInput(NO_CHINESE_FONT)
    layout = files(__package__).joinpath("layout.typ").read_text(encoding="utf-8")
    return typst.compile(f"{PRELUDE}\n{layout}\n#{code}".encode(), font_paths=fonts, format="pdf")
