//! A number that can be typed. It counts once the field is left, or on Enter.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: String,
    pub now: i32,
    pub set: Callback<i32>,
}

pub struct NumberField;

impl Component for NumberField {
    type Message = Event;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    /// The field goes back to the present number, which stays if the new one is refused.
    fn update(&mut self, cx: &Context<Self>, change: Event) -> bool {
        let (Props { now, set, .. }, field) =
            (cx.props(), change.target_unchecked_into::<HtmlInputElement>());
        let typed = field.value().trim().parse().unwrap_or(*now);
        field.set_value(&now.to_string());
        set.emit(typed);
        false
    }

    /// Drawing the field wipes what is half typed, and a page may be drawn many times a second.
    fn changed(&mut self, cx: &Context<Self>, old: &Props) -> bool {
        (&cx.props().name, cx.props().now) != (&old.name, old.now)
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { name, now, .. } = cx.props();
        let onfocus =
            |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        let onchange = cx.link().callback(|event| event);
        html! {
            <input inputmode="numeric" maxlength="3" aria-label={name.clone()} value={now.to_string()} {onchange} {onfocus} />
        }
    }
}
