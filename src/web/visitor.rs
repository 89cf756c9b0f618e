//! Who a request is from: an address, a browser, and perhaps an account.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::pin::Pin;
use std::time::Duration;

use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::Payload;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};

use super::{Site, WebError};
use crate::store::{Actor, Owner, Payer, Quotas, SESSION_LIFETIME, User, token};

const BROWSER_COOKIE: &str = "lifeboard_browser";
const SESSION_COOKIE: &str = "lifeboard_session";
/// The longest that browsers allow. Each save starts it again.
const BROWSER_LIFETIME: Duration = Duration::from_secs(400 * 24 * 60 * 60);

pub struct Visitor {
    pub site: Data<Site>,
    pub address: IpAddr,
    pub origin: String,
    pub user: Option<User>,
    pub session: Option<String>,
    /// New, and so the owner of nothing, if the browser sent none.
    browser_token: String,
}

impl FromRequest for Visitor {
    type Error = actix_web::Error;
    type Future = Pin<Box<dyn Future<Output = Result<Self, Self::Error>>>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let site = Data::<Site>::extract(&request).await?;
            let cookie = |name| {
                request.cookie(name).map(|cookie| cookie.value().to_owned()).filter(|value| value.len() == 43)
            };
            let session = cookie(SESSION_COOKIE);
            let user = match &session {
                Some(token) => site.store.signed_in_user(token).await.map_err(WebError::from)?,
                None => None,
            };
            let (address, origin) = (address(&site, &request), site.origin(&request));
            Ok(Self {
                site,
                address,
                origin,
                user,
                session,
                browser_token: cookie(BROWSER_COOKIE).unwrap_or_else(|| token(43)),
            })
        })
    }
}

impl Visitor {
    pub fn browser(&self) -> Owner {
        Owner::browser(&self.browser_token)
    }

    pub fn actor(&self) -> Actor {
        self.user.as_ref().map_or_else(|| Actor { owner: self.browser(), is_admin: false }, Actor::from)
    }

    /// The same, for a request that stores something and so counts against the address's limit.
    pub fn writer(&self) -> Result<Actor, WebError> {
        self.site.writes.attempt(self.address)?;
        Ok(self.actor())
    }

    pub fn signed_in(&self, purpose: &'static str) -> Result<&User, WebError> {
        self.user.as_ref().ok_or(WebError::SignIn(purpose))
    }

    pub fn payer(&self) -> Payer {
        let settings = &self.site.settings;
        let quotas = Quotas {
            megabytes_per_address: settings.quota_mb_per_address,
            megabytes_in_total: settings.quota_mb_total,
        };
        if self.user.is_some() { Payer::Account } else { Payer::Address(self.address.to_string(), quotas) }
    }

    /// To be sent with the reply to anything that this browser now owns.
    pub fn browser_cookie(&self) -> Cookie<'static> {
        self.cookie(BROWSER_COOKIE, self.browser_token.clone(), BROWSER_LIFETIME)
    }

    /// With no token, the cookie that signs out.
    pub fn session_cookie(&self, token: Option<String>) -> Cookie<'static> {
        let lifetime = if token.is_some() { SESSION_LIFETIME } else { Duration::ZERO };
        self.cookie(SESSION_COOKIE, token.unwrap_or_default(), lifetime)
    }

    fn cookie(&self, name: &'static str, value: String, lifetime: Duration) -> Cookie<'static> {
        let cookie = Cookie::build(name, value).path("/").http_only(true).same_site(SameSite::Lax);
        cookie.secure(self.site.settings.is_https()).max_age(lifetime.try_into().unwrap_or_default()).finish()
    }
}

/// The nearest address on the request's path that is not one of our proxies. An IPv6 customer has a
/// whole /64, which counts as one address.
pub fn address(site: &Site, request: &HttpRequest) -> IpAddr {
    let mut address =
        request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
    let headers = request.headers().get_all("x-forwarded-for").filter_map(|value| value.to_str().ok());
    let mut hops: Vec<_> = headers.flat_map(|value| value.split(',')).collect();
    while site.settings.trusted_proxies.contain(address)
        && let Some(Ok(hop)) = hops.pop().map(|hop| hop.trim().parse::<IpAddr>())
    {
        address = hop.to_canonical();
    }
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
