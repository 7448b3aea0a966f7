//! The page's files.

use axum::http::{Uri, header};
use axum::response::IntoResponse;

use super::refusal::Refusal;

/// `/page/` is the studio's folder, and `/shared/` and `/bindings/` lie beside it, as the modules' imports expect.
pub async fn serve(uri: Uri) -> Result<impl IntoResponse, Refusal> {
    let address = &uri.path()[1..];
    let path = match address.split_once('/') {
        Some(("page", rest)) => format!("studio/{rest}"),
        Some(_) => address.to_owned(),
        None => "studio/index.html".to_owned(),
    };
    let file = combinatory_web::file(&path).ok_or_else(Refusal::no_such_page)?;
    Ok(([(header::CONTENT_TYPE, file.media_type)], file.bytes))
}
