//! The map on the screen as a PNG file, with a title and a key to the colours.

use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement};

use super::browser;

/// In pixels.
const WIDTH: f64 = 1600.0;
const MARGIN: f64 = 40.0;
const LINE: f64 = 50.0;
const KEY_COLUMNS: usize = 4;

/// A picture knows no style sheet, so each element takes these with it.
const PROPERTIES: &str = "display visibility opacity fill fill-opacity fill-rule stroke \
    stroke-opacity stroke-width stroke-dasharray stroke-linecap stroke-linejoin paint-order \
    stop-color stop-opacity font-family font-size font-style font-weight letter-spacing \
    text-anchor dominant-baseline";

/// The map is copied at once, so it may leave the page before the file is ready.
pub fn save_map(title: &str) {
    let map = document().query_selector(".map > svg").ok().flatten();
    let (title, Some(Ok(map))) = (title.to_owned(), map.as_ref().map(standalone)) else { return };
    spawn_local(async move {
        if let Ok(address) = draw(&title, &map).await {
            browser::download_from(&format!("custodian-{}.png", browser::today()), &address);
        }
    });
}

async fn draw(title: &str, map: &str) -> Result<String, JsValue> {
    let (page, image) = (gloo::utils::body(), HtmlImageElement::new()?);
    image.set_src(&format!("data:image/svg+xml,{}", browser::encoded(map)));
    JsFuture::from(image.decode()).await?;
    let height = WIDTH * f64::from(image.height()) / f64::from(image.width().max(1));

    let key = all(&page, ".order .seat")?;
    let key_height = key.len().div_ceil(KEY_COLUMNS) as f64 * LINE;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let top = MARGIN + LINE;
    canvas.set_width((WIDTH + 2.0 * MARGIN) as u32);
    canvas.set_height((top + height + key_height + MARGIN) as u32);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.set_fill_style_str(&style(&page, "--sky"));
    pen.fill_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, MARGIN, top, WIDTH, height)?;
    pen.set_font("600 32px system-ui, sans-serif");
    pen.set_fill_style_str(&style(&page, "--text"));
    pen.fill_text(title, MARGIN, top - LINE / 2.0)?;
    let column = WIDTH / KEY_COLUMNS as f64;
    for (at, seat) in key.iter().enumerate() {
        let x = MARGIN + (at % KEY_COLUMNS) as f64 * column;
        let y = top + height + (at / KEY_COLUMNS + 1) as f64 * LINE;
        let words = seat.get_attribute("title").unwrap_or_default();
        pen.set_fill_style_str(&style(seat, "--player"));
        pen.fill_text_with_max_width(&words, x, y, column - MARGIN / 2.0)?;
    }
    canvas.to_data_url()
}

/// The whole galaxy as an SVG document, wherever the camera is.
fn standalone(map: &Element) -> Result<String, JsValue> {
    let copy: Element = map.clone_node_with_deep(true)?.unchecked_into();
    for (shown, copied) in all(map, "*")?.iter().zip(all(&copy, "*")?) {
        // As attributes, since the content security policy allows no inline style.
        copied.remove_attribute("style")?;
        for name in PROPERTIES.split(' ') {
            copied.set_attribute(name, &style(shown, name))?;
        }
    }
    let view = map.get_attribute("viewBox").unwrap_or_default();
    for (name, length) in ["width", "height"].into_iter().zip(view.split(' ').skip(2)) {
        copy.set_attribute(name, length)?;
    }
    web_sys::XmlSerializer::new()?.serialize_to_string(&copy)
}

fn all(within: &Element, selector: &str) -> Result<Vec<Element>, JsValue> {
    let found = within.query_selector_all(selector)?;
    Ok((0..found.length()).filter_map(|at| found.get(at)).map(JsCast::unchecked_into).collect())
}

fn style(element: &Element, property: &str) -> String {
    let computed = window().get_computed_style(element).ok().flatten();
    computed.and_then(|it| it.get_property_value(property).ok()).unwrap_or_default()
}
