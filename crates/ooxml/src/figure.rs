//! The numbers in a document's tables, which workbooks and charts store apart from how they are shown.

#[derive(Debug, PartialEq)]
pub struct Figure {
    pub value: f64,
    /// The number format that shows the value just as the document wrote it.
    pub code: String,
}

impl Figure {
    /// `None` for a text that no number format would give back, such as `007`.
    pub fn parse(text: &str) -> Option<Self> {
        let amount = text.strip_prefix(['£', '$', '€']).unwrap_or(text);
        let number = amount.strip_suffix('%').unwrap_or(amount);
        let (currency, percent) = (&text[..text.len() - amount.len()], &amount[number.len()..]);
        let (whole, decimals) = number.split_once('.').map_or((number, 0), |(whole, rest)| (whole, rest.len()));
        let is_grouped = whole.contains(',');
        let has_threes = whole.split(',').skip(1).all(|group| group.len() == 3) && whole.find(',') <= Some(3);
        let digits = number.replace(',', "");
        let value = digits.parse::<f64>().ok().filter(|value| (0.0..1e12).contains(value))?;
        if !has_threes || format!("{value:.decimals$}") != digits {
            return None;
        }
        let code = format!(
            "{}{}{}{}{percent}",
            if currency.is_empty() { String::new() } else { format!("\"{currency}\"") },
            if is_grouped || (!currency.is_empty() && whole.len() <= 3) { "#,##0" } else { "0" },
            if decimals > 0 { "." } else { "" },
            "0".repeat(decimals)
        );
        Some(Self { value: if percent.is_empty() { value } else { value / 100.0 }, code })
    }

    /// A column beneath its header, if it holds only figures.
    pub fn column(rows: &[Vec<String>], column: usize) -> Option<Vec<Self>> {
        rows.iter().skip(1).map(|cells| Self::parse(cells.get(column)?)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_keeps_how_it_was_written() {
        for (text, value, code) in
            [("£1,250", 1250.0, "\"£\"#,##0"), ("$1250", 1250.0, "\"$\"0"), ("0.50", 0.5, "0.00"), ("40%", 0.4, "0%")]
        {
            assert_eq!(Figure::parse(text), Some(Figure { value, code: code.into() }));
        }
        for text in ["007", "1,25", "1234,567", "6/9", "1e3", "inf", "-4", "3.", "£", ""] {
            assert_eq!(Figure::parse(text), None, "{text}");
        }
    }
}
