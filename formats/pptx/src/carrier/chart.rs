//! A chart that holds its own numbers. An embedded workbook would be a part that `inspect` cannot read.

use undertext_base::hash::Rng;
use undertext_content::{Document, Filler};
use undertext_kit::xml::escape;
use undertext_ooxml::{DRAWING, Figure};

use super::shapes::paint;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Columns,
    Bars,
    Lines,
}

pub(super) struct Chart {
    kind: Kind,
    categories: Vec<String>,
    /// Each with its name.
    series: Vec<(String, Vec<f64>)>,
    /// The number format.
    code: String,
}

impl Chart {
    /// One of a table whose last columns hold figures that are all written alike, and so are likely to have one unit.
    pub fn of_table(rows: &[Vec<String>], rng: &mut Rng) -> Option<Self> {
        let rows = rows.split_last().filter(|(last, _)| last[0].starts_with("Total")).map_or(rows, |(_, parts)| parts);
        let (header, columns) = (rows.first().filter(|_| rows.len() > 3)?, 1..rows[0].len());
        let figures =
            Vec::from_iter(columns.filter_map(|column| Some((&header[column], Figure::column(rows, column)?))));
        let code = figures.first()?.1[0].code.clone();
        let all = || figures.iter().flat_map(|(_, figures)| figures);
        let (least, most) =
            all().fold((f64::MAX, 0.0_f64), |(least, most), figure| (least.min(figure.value), most.max(figure.value)));
        if all().any(|figure| figure.code != code) || most > 40.0 * least {
            return None;
        }
        let series = figures
            .iter()
            .map(|(name, figures)| ((*name).clone(), figures.iter().map(|figure| figure.value).collect()));
        let categories = rows[1..].iter().map(|cells| cells[0].clone()).collect();
        Some(Self { kind: *rng.pick(&[Kind::Columns, Kind::Bars]), categories, series: series.collect(), code })
    }

    /// One of the months before the document, with its slide's title.
    pub fn invent(document: &Document, filler: &mut Filler, rng: &mut Rng) -> (String, Self) {
        let months = rng.between(5..=9) as u8;
        let categories = (1..=months).rev().map(|ago| document.date.month().nth_prev(ago).to_string()[..3].into());
        let series = ["[Online|By email|Website]", "[By phone|In person|By post]"].map(|name| {
            let mut level = rng.between(60..=400);
            let step = |_| {
                level += level * rng.between(-10..=22) / 100;
                level as f64
            };
            (filler.fill(name), (0..months).map(step).collect())
        });
        let kind = *rng.pick(&[Kind::Columns, Kind::Lines]);
        let title =
            filler.fill("[Enquiries|Requests|Messages received|New contacts] [by month|so far|in recent months]");
        (title, Self { kind, categories: categories.collect(), series: series.into(), code: "#,##0".into() })
    }

    pub fn xml(&self) -> String {
        let series: String = (0..self.series.len()).map(|index| self.series(index)).collect();
        let (axes, is_lying) = (r#"<c:axId val="1"/><c:axId val="2"/>"#, self.kind == Kind::Bars);
        let plot = match self.kind {
            Kind::Lines => format!(
                r#"<c:lineChart><c:grouping val="standard"/><c:varyColors val="0"/>{series}<c:marker val="1"/>{axes}</c:lineChart>"#
            ),
            _ => format!(
                r#"<c:barChart><c:barDir val="{}"/><c:grouping val="clustered"/><c:varyColors val="0"/>{series}<c:gapWidth val="70"/>{axes}</c:barChart>"#,
                if is_lying { "bar" } else { "col" }
            ),
        };
        let ([across, up], order) = if is_lying { (["l", "t"], "maxMin") } else { (["b", "l"], "minMax") };
        let ticks = r#"<c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="nextTo"/>"#;
        let axes = format!(
            r#"<c:catAx><c:axId val="1"/><c:scaling><c:orientation val="{order}"/></c:scaling><c:delete val="0"/><c:axPos val="{across}"/>{ticks}<c:crossAx val="2"/><c:crosses val="autoZero"/></c:catAx><c:valAx><c:axId val="2"/><c:scaling><c:orientation val="minMax"/><c:min val="0"/></c:scaling><c:delete val="0"/><c:axPos val="{up}"/><c:majorGridlines><c:spPr><a:ln w="6350">{}</a:ln></c:spPr></c:majorGridlines><c:numFmt formatCode="{}" sourceLinked="0"/>{ticks}<c:crossAx val="1"/><c:crosses val="autoZero"/><c:crossBetween val="between"/></c:valAx>"#,
            paint("accent6"),
            escape(&self.code)
        );
        format!(
            r#"<c:chartSpace xmlns:c="{DRAWING}/chart" xmlns:a="{DRAWING}/main"><c:roundedCorners val="0"/><c:chart><c:autoTitleDeleted val="1"/><c:plotArea><c:layout/>{plot}{axes}</c:plotArea><c:legend><c:legendPos val="b"/><c:overlay val="0"/></c:legend><c:plotVisOnly val="1"/></c:chart><c:txPr><a:bodyPr/><a:lstStyle/><a:p><a:pPr><a:defRPr sz="1400"/></a:pPr></a:p></c:txPr></c:chartSpace>"#
        )
    }

    fn series(&self, index: usize) -> String {
        let ((name, values), color) = (&self.series[index], paint(&format!("accent{}", index % 6 + 1)));
        let (look, ending) = match self.kind {
            Kind::Lines => (
                format!(
                    r#"<c:spPr><a:ln w="34925">{color}</a:ln></c:spPr><c:marker><c:symbol val="none"/></c:marker>"#
                ),
                r#"<c:smooth val="0"/>"#,
            ),
            _ => (format!(r#"<c:spPr>{color}</c:spPr><c:invertIfNegative val="0"/>"#), ""),
        };
        // The ranges are those of the sheet that the numbers were pasted from.
        let (column, last) = (char::from(b'B' + index as u8), values.len() + 1);
        format!(
            r#"<c:ser><c:idx val="{index}"/><c:order val="{index}"/><c:tx>{}</c:tx>{look}<c:cat>{}</c:cat><c:val>{}</c:val>{ending}</c:ser>"#,
            cached("str", &format!("${column}$1"), &[name]),
            cached("str", &format!("$A$2:$A${last}"), &self.categories),
            cached("num", &format!("${column}$2:${column}${last}"), values)
        )
    }
}

fn cached(kind: &str, range: &str, values: &[impl ToString]) -> String {
    let points = values.iter().enumerate();
    let points =
        points.map(|(index, value)| format!(r#"<c:pt idx="{index}"><c:v>{}</c:v></c:pt>"#, escape(&value.to_string())));
    format!(
        r#"<c:{kind}Ref><c:f>Sheet1!{range}</c:f><c:{kind}Cache><c:ptCount val="{}"/>{}</c:{kind}Cache></c:{kind}Ref>"#,
        values.len(),
        points.collect::<String>()
    )
}
