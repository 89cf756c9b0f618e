use std::net::TcpListener;

use actix_web::web::Data;

use super::{Failure, print};
use crate::config::Settings;
use crate::store::Store;
use crate::web::{self, Site};

pub fn serve(settings: Settings) -> Result<(), Failure> {
    let password = match Settings::basic_auth_password().filter(|_| settings.basic_auth_enabled) {
        None if settings.basic_auth_enabled => {
            return Err("BASIC_AUTH_ENABLED is set, but BASIC_AUTH_PASSWORD is not".into());
        }
        password => password,
    };
    let logger = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
    logger.with_max_level(settings.log_level).with_writer(std::io::stderr).init();

    actix_web::rt::System::new().block_on(async {
        let store = Store::open(&settings.database.url).await?;
        let listener = TcpListener::bind((&*settings.host, settings.port)).map_err(|error| {
            format!("cannot listen on {}:{}: {error}; set HOST or PORT", settings.host, settings.port)
        })?;
        let greeting = format!("Lifeboard is at http://{}\n", listener.local_addr()?);
        let site = Data::new(Site::new(settings, password.as_deref(), store));
        let server = web::server(site.clone(), listener)?;
        print(greeting.as_bytes())?;
        server.await?;
        site.store.close().await;
        Ok(())
    })
}
