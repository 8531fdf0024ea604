//! A modal dialog. The browser's own element keeps the focus inside it and closes it on Escape.

use custodian_language::tr;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::icon::Icon;
use crate::scene::sends;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
        }
    });
    // Closing the element, rather than removing it, gives the focus back to where it was.
    let shut = {
        let node = node.clone();
        Callback::from(move |()| node.cast::<HtmlDialogElement>().iter().for_each(|it| it.close()))
    };
    let on_backdrop = {
        let (node, shut) = (node.clone(), shut.clone());
        move |event: MouseEvent| {
            if event.target_dyn_into() == node.get() {
                shut.emit(());
            }
        }
    };
    html! {
        <dialog
            ref={node}
            class={props.class.clone()}
            aria-label={&props.title}
            onclose={props.close.reform(|_| ())}
            onclick={on_backdrop}
        >
            <header>
                <h2>{ &props.title }</h2>
                { Icon::CLOSE.button(tr("Close"), sends(&shut, ())) }
            </header>
            <div class="dialog-body">{ props.children.clone() }</div>
        </dialog>
    }
}
