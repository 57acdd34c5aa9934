"""Files as students save them give the same x and y, or a message that names the cause."""

import io

import openpyxl
import pytest

from solutions_engine.rendering.inline import say
from solutions_engine.text import BadInput, Style
from tutor.datafile.cells import stream_cells, text_cells
from tutor.datafile.columns import pick

X, Y = [1.5, 2, 4], [-3, 1200, 7.25]


def read(text, **columns):
    data = pick(text_cells(text), **columns).data
    return data.x.floats(), data.y.floats()


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1.5,-3\n2,1200\n4,7.25\n",
        "1.5,-3\r2,1200\r4,7.25",
        "y,x\n-3,1.5\n1200,2\n7.25,4",
        "销售额y（万元）,广告费x（万元）\n-3,1.5\n1200,2\n7.25,4",
        "age (y),height\n1.5,-3\n2,1200\n4,7.25",
        "1.5\t-3\n2\t1,200\n4\t7.25",
        "  1.5    -3\n  2    1200\n  4\t7.25",
        "Lot size  Work hours\n1.5  -3\n2  1200\n4  7.25",
        "x;y\n1,5;-3\n2;1.200\n4;7,25",
        "1,5 -3\n2 1200\n4 7,25",
        "x，y\n１．５，－３\n2,1200\n4，7。25",
        'x,y\n1.5,−3\n2,"1,200"\n4,7.25',
        "表 1 广告与销售\n\n广告,销售\n\n1.5,-3\n,\n2,1200\n4,7.25\n\n资料来源：年鉴",
        "Table 1: sales in 2020 and 2021\nx y\n1.5 -3\n2 1200\n4 7.25",
        "广告,销售\n(万元),(万件)\n1.5,-3\n2,1200\n4,7.25",
        "序号,广告,销售\n1,1.5,-3\n2,2,1200\n3,4,7.25\n合计,7.5,1204.25",
        ",a,b\n0,1.5,-3\n1,2,1200\n2,4,7.25",
        "city,date,a,b\nNew York,2020-01-01,1.5,-3\nRome,2020-02-01,2,1200\nOslo,2020-03-01,4,7.25",
        "x,y,xy\n1.5,-3,-4.5\n2,1200,2400\n4,7.25,29",
        ",,\n,x,y,\n,1.5,-3,\n,2,1200,\n,4,7.25,",
        '"a" "b"\n"1" 1.5 -3\n"2" 2 1200\n"3" 4 7.25',
        "| x | y |\n|---|---|\n| 1.5 | -3 |\n| 2 | 1200 |\n| 4 | 7.25 |",
        "x 1.5 2 4\ny -3 1200 7.25",
        "y,-3,1200,7.25\nx,1.5,2,4",
        "1.5,2,4\n-3,1200,7.25",
        "Lot size 1.5 2 4\nHours -3 1200 7.25",
        "编号,1,2,3\n温度,1.5,2,4\n得率,-3,1200,7.25",
        "城市,甲,乙,丙,合计\n收入,1.5,2,4,7.5\n消费,-3,1200,7.25,1204.25",
        "x: 1.5, 2, 4\ny: -3, 1200, 7.25",
        "x = [1.5, 2, 4]\ny = [-3, 1200, 7.25]",
        "习题\n\n\nx：1.5、2、4；\ny：-3，1,200，7.25。",
        "(1.5, -3), (2, 1200),\n(4, 7.25)",
        "1.5\t-3\n2 1200\n4\t7.25",
        "x    y\n1.5  -3\n2    1 200\n4    7.25",
        "习题 9\n1.5 -3\n2 1200\n4 7.25",
        "表 1 广告与销售\n广告 1.5 2 4\n销售 -3 1200 7.25",
        "x,y\n1.5,(3)\n2,1200\n4,7.25",
        "x,y\n1.5,3-\n2,1200\n4,7.25",
        "x,y\n-,-\n1.5,-3\n2,1200\n4,7.25",
        "广告,销售\n(1),(2)\n1.5,-3\n2,1200\n4,7.25",
        "(1) 1.5 -3\n(2) 2 1200\n(3) 4 7.25",
        "序号,日期,广告,销售\n1,20200103,1.5,-3\n2,20200201,2,1200\n3,20200314,4,7.25",
        "day,a,b\n03.01.2020,1.5,-3\n1 Feb 2020,2,1200\n14-Mar-20,4,7.25",
        "日期,a,b\n43833,1.5,-3\n43862,2,1200\n43904,4,7.25",
        "shop,a,b\nRome; Italy,1.5,-3\nOslo,2,1200\nBern,4,7.25",
        "shop,a,b\n7-Eleven,1.5,-3\nRome,2,1200\nOslo,4,7.25",
        "因变量,自变量\n-3,1.5\n1200,2\n7.25,4",
        "被解释变量,解释变量\n-3,1.5\n1200,2\n7.25,4",
        "销售额（因变量）,广告费\n-3,1.5\n1200,2\n7.25,4",
        "销售额y,广告费\n-3,1.5\n1200,2\n7.25,4",
        "response,predictor\n-3,1.5\n1200,2\n7.25,4",
        "Dependent variable,dose\n-3,1.5\n1200,2\n7.25,4",
        "dependent: sales,independent: cost\n-3,1.5\n1200,2\n7.25,4",
        "response time,errors\n1.5,-3\n2,1200\n4,7.25",
        "因变量 -3 1200 7.25\n自变量 1.5 2 4",
        "x <- c(1.5, 2, 4)\ny <- c(-3, 1200, 7.25)",
        "y<-c(-3,1200,\n  7.25)\nx=c(1.5,\n  2,4)",
        "import numpy as np\nx = np.array([1.5, 2, 4])\ny = np.array([-3, 1200, 7.25])",
        "x = [1.5 2 4]';\ny = [-3 1200 7.25]';",
        "x y x y\n1.5 -3 4 7.25\n2 1200",
        "序号,广告,销售,,序号,广告,销售\n1,1.5,-3,,3,4,7.25\n2,2,1200,,合计,7.5,1204.25",
        "x 1.5 2\ny -3 1200\nx 4\ny 7.25",
        "x,y\n1000元,10^4 t\n1.5,-3\n2,1200\n4,7.25",
        "n,x,y\n1,1.5,-3\n2,2,1200\n3,4,7.25",
    ],
)
def test_the_same_table_is_read_however_it_is_laid_out(text):
    assert read(text) == (X, Y)


SIX = [2, 3, 5, 6, 8, 9], [12.5, 15.1, 21.8, 23.2, 30.9, 31.7]


def six(row):
    return "".join(row.format(i=i, x=x, y=y) + "\n" for i, (x, y) in enumerate(zip(*SIX, strict=True), start=1))


@pytest.mark.parametrize(
    "text",
    [
        "序号 1 2 3 4 5 6 合计\nx 2 3 5 6 8 9 33\ny 12.5 15.1 21.8 23.2 30.9 31.7 135.2",
        "x 2 3 5 6 8 9 33\ny 12.5 15.1 21.8 23.2 30.9 31.7 135.2",
        "店,x,y\n" + six("A{i},{x},{y}") + "平均数,5.5,22.53\n标准差,2.74,7.9",
        "shop,x,y\n" + six("A{i},{x},{y}") + "Min,2,12.5\nMax,9,31.7\nMean,5.5,22.53\nStd. dev.,2.74,7.9\nN,6,6",
        "地区,x,y\n" + six("A{i},{x},{y}") + "全国,33,135.2",
        "地区,x,y\n全 国,33.1,135.3\n" + six("A{i},{x},{y}"),
        "region,x,y\nTotal,33,135.2\n" + six("A{i},{x},{y}"),
        "region,x,y\n" + six("A{i},{x},{y}") + "UK,33,135.2",
        "店,x,y\n" + six("A{i},{x},{y}").replace("A3", "小计,5,27.6\nA3"),
        ",序号,x,y\n" + six(",{i},{x},{y}") + ",合计,,",
        "i,x,y\n" + six("{i},{x},{y}") + ",33,135.2",
        "i,x,y\n" + six("{i},{x},{y}") + ",5.5,22.53",
        "x,y\n" + six("{x},{y}") + "\n33,135.2",
        "x,y\n" + six("{x},{y}") + "33,135.2\n5.5,22.533",
        "x y\n" + six("{x} {y}") + "合计 33 135.2",
        "x y x y\n2 12.5 8 30.9\n3 15.1 9 31.7\n5 21.8 33 135.2\n6 23.2",
    ],
)
def test_a_summary_is_left_out_with_a_note(text):
    picked = pick(text_cells(text))
    assert (picked.data.x.floats(), picked.data.y.floats()) == SIX
    assert "Left out" in say(picked.notes[-1], Style())


@pytest.mark.parametrize(
    ("text", "n"),
    [
        ("1,2\n2,4\n3,6\n6,12", 4),
        ("1,2\n2,3\n3,5\n6,10", 4),
        ("1,2\n2,4\n3,6\n4,8\n10,20", 5),
        ("1,2\n\n2,4\n\n3,6\n\n6,12", 4),
        ("1,2\n1,3\n3,5\n3,6\n2,4", 5),
        ("name,x,y\nAnn,1,2\nBo,2,5\nMax,4,6\nTotal,7,13", 3),
        ("grade,x,y\naverage,1,2\ngood,2,5\naverage,4,6", 3),
        ("地区,x,y\n全国,1,2\n全国,2,5\n全国,4,6", 3),
    ],
)
def test_an_observation_that_only_looks_like_a_summary_is_kept(text, n):
    assert len(read(text)[0]) == n


def test_a_last_row_that_may_be_a_total_is_noted():
    assert "Kept row 4" in say(pick(text_cells("1,2\n2,3\n3,5\n6,10")).notes[-1], Style())


@pytest.mark.parametrize("header", ["x,y,频数", "广告,销售,频数f", "a,b,Frequency"])
def test_each_pair_counts_as_often_as_its_frequency(header):
    assert read(header + "\n1,2,3\n2,4,0\n3,5,2") == ([1, 1, 1, 3, 3], [2, 2, 2, 5, 5])


def test_a_doubtful_count_is_passed_over_once_x_and_y_are_chosen():
    assert read("x,y,count\n1,2,3\n2,4,1", x="x", y="y") == ([1, 2], [2, 4])
    assert read("x,y,f\n1,2,0.3\n2,4,1.5") == ([1, 2], [2, 4])


def test_headings_choose_from_every_block_and_numbers_from_one():
    table = "a,b,a,b\n1,2,3,4\n5,6,7,8"
    assert read(table, x="b") == ([2, 6, 4, 8], [1, 5, 3, 7])
    assert read(table, x="3", y="4") == ([3, 7], [4, 8])
    assert "only part" in say(pick(text_cells(table), "3", "4").notes[1], Style())


@pytest.mark.parametrize("encoding", ["gbk", "utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_chinese_headings_are_read_in_every_encoding(encoding):
    grid = stream_cells(io.BytesIO("体重,身高\r\n-3,1.5\r\n1200,2\r\n7.25,4\r\n".encode(encoding)))
    assert pick(grid, x="身高").data.y.floats() == Y


def test_a_workbook_is_read_from_its_first_sheet_with_data():
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    sheet = workbook.create_sheet("数据")
    for row in [["习题 8.4"], [], [None, "x", "y"], *([None, x, y] for x, y in zip(X, Y, strict=True))]:
        sheet.append(row)
    workbook.save(file)
    picked = pick(stream_cells(io.BytesIO(file.getvalue())))
    assert (picked.data.x.floats(), picked.data.y.floats()) == (X, Y)
    assert "数据" in say(picked.notes[0], Style())


def test_a_stray_cell_in_a_far_corner_of_a_workbook_is_refused_before_it_is_loaded():
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    workbook.active["A1"] = workbook.active["AAA5000"] = 1
    workbook.save(file)
    with pytest.raises(BadInput, match="too large"):
        stream_cells(io.BytesIO(file.getvalue()))


def test_columns_are_chosen_by_heading_or_number():
    assert read("a,b,c\n9,-3,1.5\n7,1200,2\n8,7.25,4", x="C", y="2") == (X, Y)


def test_the_header_tells_a_space_between_numbers_from_one_within_a_number():
    assert read("x y\n300 304,5\n912 730,5") == ([300, 912], [304.5, 730.5])
    assert read("x,y\n300 304,5\n912 730,5") == ([300304, 912730], [5, 5])


def test_a_number_read_as_negative_is_noted():
    assert "(3) or 3- as negative" in say(pick(text_cells("x,y\n(1.5),(3)\n2,4")).notes[-1], Style())


def test_the_notes_say_what_was_taken_and_left_out():
    notes = [say(note, Style()) for note in pick(text_cells("no,a,b\n1,5,6\n2,7,9\nTotal,12,15")).notes]
    assert notes == [
        "Took x from column 2 “a” and y from column 3 “b”: 2 observations.",
        "Left out the total or mean in row 4.",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,y\n1,abc\n2,3\n4,5", "row 2, column 2, “abc”"),
        ("1,abc\n2,3\n4,5", "row 1, column 2, “abc”"),
        ("x,y\nNA,NA\n2,3\n4,5", "row 2, column 1"),
        ("x,y\n1,2\n\nfoo,bar\n4,5", "row 4, column 1"),
        ("x,y\n1,2\n3,4\nfoo,bar", "row 4, column 1"),
        ("x,y\n1,2\n3,4\n5", "row 4, column 2 is empty"),
        ("x;y\n1,5;2\n3;4;\n5\n6;7,5", "row 4, column 2 is empty"),
        ("x\t1\t2\t3\ny\t5\t6", "row 2, column 4 is empty"),
        ("x     y\n-45.5 ?\n4     9\n5     7", "row 2, column 2"),
        ("x,y\n1,2\n3,10²\n5,6", "row 3, column 2"),
        ("x,y\n1,2\n3,1e999999999\n5,6", "beyond the sizes"),
        ("id,a,b\n1,5,2kg\n2,7,3kg\n3,8,5kg", "row 2, column 3"),
        ("x 1 2 3 4\ny 5 6 ? 8", "row 2, column 4"),
        ("x 1 2 3 4\ny 5 6 7", "row 2, column 5 is empty"),
        ("x,y\n1,900\n2,1,200\n3,950", "row 3, column 3"),
        ("1,200;3,400\n1,300;3,500", "decimal points or mark thousands"),
        ("1,5;2.5\n3;4", "decimal points or mark thousands"),
        ("a,b,c\n5,2,3\n7,5,6\n6,1,1", "column 1 “a”, column 2 “b”, column 3 “c”"),
        ("序号,广告,销售\n1,5,\n2,7,\n3,6,", "Cannot tell which"),
        ("x,y,x,y\n1,2,1,4\n5,6,5,8", "one sample or several"),
        ("x,y,x,y\n1,2,3,4\n5,6,7,", "row 3, column 4 is empty"),
        ("x,y,y\n1,2,3\n5,6,7", "Cannot tell which"),
        ("i,x,y,x,y\n1,1,2,3,4\n2,5,6,7,8", "parts of one sample"),
        ("x,y\nl,1O.2\n2,3\n4,5", "row 2, column 1"),
        ("x,y,count\n1,2,3\n2,4,1", "“count” count how often"),
        ("x,y,频数\n1,2,3\n2,4,0.5", "row 3, column 3, “0.5” is no frequency"),
        ("x,y,频数\n1,2,0\n2,4,0", "Every frequency is 0"),
        ("x,y,频数\n1,2,999999999\n2,4,1", "100,000 rows"),
        ("x\n1\n2", "no pairs"),
        ("", "empty"),
        pytest.param("x: 1" + " " * 99_000 + "a", "no pairs", id="a long gap"),
        pytest.param("1,2\n" * 100_001, "100,000 rows", id="too many rows"),
    ],
)
def test_what_cannot_be_read_is_named(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


@pytest.mark.parametrize("content", [b"PK\x03\x04 cut short", b"\x89PNG\r\n\x1a\n" + bytes(range(256))])
def test_a_file_that_is_no_table_is_refused(content):
    with pytest.raises(BadInput, match="neither a text file"):
        stream_cells(io.BytesIO(content))
