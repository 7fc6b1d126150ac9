# Well-known people's full names. Model-labelled.
[name full]
alejandro_morera
bryan_ruiz
carlos_alvarado
carlos_luis_fallas
carmen_lyra
celso_borges
claudia_poll
debi_nova
franklin_chang
hernán_medford
joel_campbell
josé_figueres
juan_santamaría
juanito_mora
laura_chinchilla
maribel_guardia
óscar_arias
paulo_wanchope
pepe_figueres
rodrigo_chaves
shirley_cruz
walter_ferguson
