//! A few systems of the map, standing still, with routes drawn over them.

use std::rc::Rc;

use custodian_language::tr;
use custodian_table::Hex;
use yew::prelude::*;

use super::layout::Layout;
use super::{Chart, GRADIENTS, gradient, system};
use crate::asking::Spot;
use crate::hooks::camera::use_camera;
use crate::scene::Scene;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub hexes: Vec<Hex>,
    #[prop_or_default]
    pub marked: Vec<Hex>,
    #[prop_or_default]
    pub paths: Vec<Vec<Hex>>,
    pub tap: Callback<Hex>,
}

#[component]
pub fn Excerpt(Props { scene, hexes, marked, paths, tap }: &Props) -> Html {
    let chart = Chart {
        scene,
        layout: Layout::new(hexes.clone()).into(),
        asking: None,
        places: Vec::new(),
        active: marked.clone(),
        idle: Vec::new(),
        tap: tap.reform(|spot: Spot| spot.hex()),
        inspect: tap.clone(),
        camera: use_camera((1.0, 1.0)),
    };
    let Some(((left, top), (right, bottom))) = chart.layout.corners(hexes) else {
        return Html::default();
    };
    let frame = [left, top, right - left, bottom - top].map(|it| (it as i32).to_string()).join(" ");
    let legs = paths.iter().flat_map(|path| path.iter().zip(path.iter().skip(1)));
    let course: String = legs.map(|(&from, &to)| chart.layout.arrow(from, to)).collect();
    html! {
        <svg class="map-excerpt" viewBox={frame} role="group" aria-label={tr("Map")}>
            <defs>{ for GRADIENTS.map(gradient) }</defs>
            <g>{ for hexes.iter().map(|&hex| system::system(&chart, hex)) }</g>
            if !course.is_empty() {
                <path class="course" d={course} role="img" aria-label={tr("The route")} />
            }
        </svg>
    }
}
