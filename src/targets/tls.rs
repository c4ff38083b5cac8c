//! Private authorities, self-signed certificates and client certificates.

use anyhow::{Context, Result, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{ClientConfig, DigitallySignedStruct, Error, InconsistentKeys, SignatureScheme};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What rustls says, and the fix.
#[rustfmt::skip]
const HINTS: &[(&[&str], &str)] = &[
    (&["CaUsedAsEndEntity"], "its certificate is self-signed; name that very certificate in `tls: {ca: FILE}`"),
    (&["UnknownIssuer", "BadSignature"], "no trusted authority signed its certificate; name your own, or the certificate itself, in `tls: {ca: FILE}`"),
    (&["not valid for name", "NotValidForName"], "its certificate is for another name; use one of its subjectAltName in `url`, or name that very certificate in `tls: {ca: FILE}`"),
    (&["certificate expired", "not valid yet", "Expired", "NotValidYet"], "its certificate is out of date; renew it, or check this machine's clock"),
    (&["UnsupportedCertVersion"], "its certificate is of version 1, which names no host; issue it again with a subjectAltName"),
    (&["CertificateRequired"], "it wants a client certificate; add `tls: {cert: FILE, key: FILE}`"),
    (&["alert: UnknownCA", "alert: BadCertificate", "alert: Certificate", "alert: DecryptError", "alert: AccessDenied"], "it refused the client certificate; check `tls.cert`"),
    (&["alert: HandshakeFailure"], "it ended the handshake; it may want a client certificate, in `tls: {cert: FILE, key: FILE}`"),
    (&["corrupt message"], "it doesn't speak TLS there; try http:// in `url`"),
    (&["invalid peer certificate"], "its certificate is not accepted; to trust that very certificate, name it in `tls: {ca: FILE}`"),
];

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tls {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ca: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cert: Option<PathBuf>,
    /// None if the key is in `cert`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<PathBuf>,
}

pub fn hint(reason: &str) -> Option<&'static str> {
    let found = HINTS
        .iter()
        .find(|(signs, _)| signs.iter().any(|it| reason.contains(it)));
    found.map(|it| it.1)
}

impl Tls {
    pub fn under(self, folder: &Path) -> Self {
        let [ca, cert, key] = [self.ca, self.cert, self.key].map(|it| Some(folder.join(it?)));
        Self { ca, cert, key }
    }

    pub fn config(&self) -> Result<ClientConfig> {
        let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
        let own = self
            .ca
            .as_deref()
            .map(certificates)
            .transpose()
            .context("`tls.ca`")?;
        let own = own.unwrap_or_default();
        let system = rustls_platform_verifier::Verifier::new_with_extra_roots(
            own.clone(),
            provider.clone(),
        )?;
        let builder = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()?;
        let builder = builder
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Verifier { own, system }));
        let Some(cert) = &self.cert else {
            ensure!(self.key.is_none(), "`tls.key` goes with `tls.cert`");
            return Ok(builder.with_no_client_auth());
        };
        let (chain, path) = (
            certificates(cert).context("`tls.cert`")?,
            self.key.as_ref().unwrap_or(cert),
        );
        // The parser's own message may quote the key.
        let key =
            PrivateKeyDer::from_pem_slice(&crate::input::read_bytes(path).context("`tls.key`")?)
                .ok();
        let key = key.with_context(|| format!("`tls.key`: {} holds no private key in PEM, or only one with a password; `openssl pkey` removes that", path.display()))?;
        let own = CertifiedKey::new(
            chain,
            provider
                .key_provider
                .load_private_key(key)
                .context("`tls.key`")?,
        );
        // Any other fault is the server's to judge: many take a certificate of version 1, which rustls can't read.
        ensure!(
            own.keys_match() != Err(InconsistentKeys::KeyMismatch.into()),
            "`tls.key` is not the key of `tls.cert`"
        );
        Ok(builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(own))))
    }
}

fn certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let all =
        Vec::from_iter(CertificateDer::pem_slice_iter(&crate::input::read_bytes(path)?).flatten());
    ensure!(
        !all.is_empty(),
        "{} holds no certificate in PEM; `openssl x509 -inform der` converts one",
        path.display()
    );
    Ok(all)
}

/// A certificate that the user named is trusted as it is. The server must still prove that it has the key.
#[derive(Debug)]
struct Verifier {
    own: Vec<CertificateDer<'static>>,
    system: rustls_platform_verifier::Verifier,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        match self.own.iter().any(|it| it[..] == shown[..]) {
            true => Ok(ServerCertVerified::assertion()),
            false => self
                .system
                .verify_server_cert(shown, chain, name, ocsp, now),
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.system.verify_tls12_signature(message, shown, signed)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.system.verify_tls13_signature(message, shown, signed)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.system.supported_verify_schemes()
    }
}
