# English closed classes and set phrases, with the features that the grammar reads. Model-labelled.
# A contraction is also listed without its apostrophe, which is only missing punctuation.

# ---- Determiners
[det article definite]
the
[det article indefinite before_consonant sg]
a
[det article indefinite before_vowel sg]
an
[det definite demonstrative sg]
this that
[det definite demonstrative pl]
these those
[det definite possessive]
my your his her its our their thy ur? yer? ya?
[det definite possessive]
mens womens childrens todays tonights tomorrows yesterdays everyones everybodys someones somebodys nobodys
# Spelt like foreign words, so no derivation reads them.
[det definite possessive genitive takes_det]
babys coachs bosss
[particle with_be with_have takes_det]
babys coachs bosss
[det sg]
each either neither
[det sg counts]
every another
[det]
some any no
[det quantity]
more most enough less lotsa lotta hella
[det quantity universal]
all
[det quantity sg amount]
much a_little too_much so_much
[det quantity pl]
many few several fewer a_few a_couple umpteen
[det quantity universal pl]
both
[det quantity predeterminer]
such
[det wh]
which whose whatever whichever
[det wh predeterminer]
what
[det wh pl]
how_many
[det wh sg amount]
how_much
[particle possessive]
's

# ---- Pronouns. You is plural to its verb.
[pron personal nominative p1 sg]
i
[pron personal nominative p3 sg]
he she
[pron personal nominative p1 pl]
we
[pron personal nominative p3 pl]
they
[pron personal p2 pl]
you y'all yall ya ye u? thou? you_all you_guys
[pron personal p3 sg]
it
[pron personal accusative sg]
me him her thee
[pron personal accusative pl]
us them 'em em
[pron reflexive accusative]
myself yourself himself herself itself oneself ourselves yourselves themselves thyself
[pron accusative]
each_other one_another
[pron p3]
mine yours his? hers ours theirs
[pron demonstrative p3 sg]
this that
[pron demonstrative p3 pl]
these those
[pron indefinite people p3 sg]
someone somebody anyone anybody everyone everybody nobody no_one no-one noone
[pron indefinite p3 sg]
something anything everything nothing somethin nothin anythin everythin
[pron quantity p3 sg]
one another each either neither much little less a_little a_bit too_much so_much
[pron quantity p3 pl]
many few several both others fewer a_few
[pron quantity p3]
all some any none more most enough half plenty lots a_lot
[pron wh p3]
who what which whose whoever whatever whichever how_many how_much
[pron wh accusative]
whom
[particle existential]
there

# ---- Auxiliaries
[verb aux be]
be
[verb aux perfect]
have
[verb aux dummy fin present pl uninflected]
do
[verb aux dummy fin present p1 sg uninflected]
do
[verb aux dummy fin present p3 sg uninflected]
does
[verb aux dummy fin past uninflected]
did
[verb aux modal fin uninflected]
can could may might must shall should will would shalt ought? ought_to had_better
[verb aux modal fin uninflected]
dare?
[verb aux modal fin negated uninflected]
can't cant cannot couldn't couldnt won't wont wouldn't wouldnt shouldn't shouldnt mustn't mustnt shan't shant mightn't needn't
neednt daren't need_not dare_not
[verb aux modal fin weak uninflected]
'll 'd gotta better? oughta
[verb aux perfect fin uninflected]
coulda woulda shoulda musta couldve wouldve shouldve mustve mightve
[verb aux dummy fin present pl negated uninflected]
don't dont
[verb aux dummy fin present p1 sg negated uninflected]
don't dont
[verb aux dummy fin present p3 sg negated uninflected]
doesn't doesnt
[verb aux dummy fin past negated uninflected]
didn't didnt
[verb aux be fin present p3 sg negated uninflected]
isn't isnt
[verb aux be fin present pl negated uninflected]
aren't arent
[verb aux be fin past sg negated uninflected]
wasn't wasnt
[verb aux be fin past pl negated uninflected]
weren't werent
[verb aux be perfect fin present negated uninflected]
ain't aint
[verb aux perfect fin present p3 sg negated uninflected]
hasn't hasnt
[verb aux perfect fin present pl negated uninflected]
haven't havent
[verb aux perfect fin present p1 sg negated uninflected]
haven't havent
[verb aux perfect fin past negated uninflected]
hadn't hadnt
[verb aux be perfect fin present p3 sg weak uninflected]
's
[verb aux be fin present p1 sg weak uninflected]
'm
[verb aux be fin present pl weak uninflected]
're
[verb aux perfect fin present pl weak uninflected]
've
[verb aux perfect fin present p1 sg weak uninflected]
've
[verb aux perfect inf weak uninflected]
've
[verb aux perfect fin past weak uninflected]
'd
# Verbs with their to or their object run in.
[verb aux modal ger uninflected]
gonna tryna finna
[verb aux modal inf uninflected]
wanna
[verb aux modal fin present pl uninflected]
wanna hafta
[verb aux modal fin present p1 sg uninflected]
wanna hafta
[verb inf needs_obj uninflected]
gimme
[verb inf intr uninflected]
c'mon cmon
[verb fin present takes_clause uninflected]
dunno
[particle exhorts]
let's lets lemme
# Subjects with their auxiliary run in.
[particle with_be]
im youre theyre were? y'all're 'tis tis 'twas twas
[particle with_be with_have]
hes shes its thats theres heres whos
[particle with_have]
ive youve weve theyve
[particle with_modal]
wed_better youll theyll itll thatll ill? hell? shell? well? d'you imma
[particle with_modal with_have]
youd theyd hed itd id? wed? shed?
[particle with_be asks]
whats wheres hows whens whos
[particle infinitival]
to in_order_to so_as_to

# ---- Prepositions
[prep of selects_of]
of
[prep to selects_to moves]
to
[prep compares attendant]
like
[prep compares selects_as]
as
[prep than]
than
[prep selects_at temporal]
at
[prep selects_on]
on upon
[prep selects_in]
in
[prep selects_for attendant]
for
[prep selects_with attendant]
with
[prep selects_from positional moves temporal]
from
[prep selects_about]
about
[prep selects_into moves]
into
[prep selects_over positional moves temporal]
over
[prep selects_against positional]
against
[prep selects_through moves temporal]
through thru
[prep names_doer]
by
[prep moves aims]
onto toward towards
[prep moves]
unto up down out round? via
[prep moves temporal]
past up_to
[prep positional moves]
across along off out_of outta
[prep positional moves temporal]
around throughout
[prep positional]
aboard above alongside amid amidst among amongst atop behind below beneath beside beyond inside near opposite outside under underneath
ahead_of close_to far_from in_front_of next_to
[prep positional temporal]
between within
[prep temporal]
during since till til until
[prep attendant temporal]
after before
[prep attendant]
despite versus vs without worth according_to apart_from as_for because_of due_to except_for
instead_of thanks_to such_as including
[prep selects_about]
regarding concerning
[prep]
per besides except minus plus unlike

# Set phrases whose noun has no determiner.
[particle pp where_or_when]
at_ease at_fault at_heart at_large at_peace at_play at_random at_rest at_risk at_stake at_war at_will in_action in_advance in_bloom
in_business in_charge in_common in_concert in_control in_demand in_doubt in_fashion in_focus in_full in_half in_line in_mind in_motion
in_order in_person in_place in_play in_power in_print in_private in_progress in_public in_season in_secret in_session in_shape
in_shock in_sight in_stock in_style in_sync in_touch in_town in_tune in_use on_air on_alert on_arrival on_average on_break on_budget on_call
on_credit on_demand on_drugs on_duty on_edge on_fire on_fleek on_guard on_hold on_leave on_loan on_location
on_loop on_mute on_parole on_patrol
on_point on_probation on_record on_repeat on_sale on_schedule on_shuffle on_steroids on_strike on_tap on_target on_trial on_wheels
off_duty off_guard off_key off_limits off_topic off_track under_arrest under_attack under_budget under_construction under_contract
under_control under_cover under_fire under_investigation under_oath under_review under_siege under_way under_pressure on_holiday on_vacation on_board on_top on_tour on_ice on_the_loose over_budget out_of_order
out_of_place out_of_shape out_of_stock out_of_style out_of_touch out_of_tune behind_bars behind_schedule
at_gunpoint at_knifepoint at_bay at_bat at_odds at_sea at_length at_best at_worst at_hand at_capacity at_cost at_anchor at_attention
by_heart by_surprise by_storm by_nature by_name by_choice by_luck by_myself for_rent for_sale for_hire from_scratch from_memory from_afar
in_bulk in_character in_costume in_court in_custody in_danger in_debt in_denial in_detail in_disguise in_disarray in_effect in_exile
in_fact in_flight in_form in_front in_gear in_hiding in_labor in_limbo in_love in_luck in_mourning in_need in_office in_pain in_pieces
in_position in_range in_recovery in_remission in_return in_reverse in_ruins in_silence in_stereo in_stitches in_store in_tears in_theory
in_transit in_trouble in_turmoil in_uniform in_unison in_vogue in_black in_white in_red in_blue in_green in_pink in_color
on_autopilot on_bail on_base on_camera on_charge on_clearance on_course on_cue on_deadline on_defense on_offense on_delivery on_earth
on_empty on_file on_foot on_hiatus on_horseback on_impulse on_lockdown on_medication on_antibiotics on_oxygen on_crutches on_pause
on_principle on_reserve on_sabbatical on_screen on_shift on_sight on_silent on_site on_speaker on_standby on_suspension on_track on_trend
on_welfare on_broadway on_penalties on_aggregate on_commission on_paper on_sundays on_toast
off_balance off_base off_campus off_camera off_course off_grid off_script off_season off_work off_sick
out_of_bounds out_of_breath out_of_control out_of_date out_of_fashion out_of_focus out_of_hand out_of_line out_of_luck out_of_office
out_of_range out_of_reach out_of_sight out_of_time out_of_town out_of_work
to_death to_pieces to_bits to_taste to_perfection to_scale
under_anesthesia under_age under_curfew under_lockdown under_observation under_par under_quarantine under_repair under_scrutiny under_stress
under_surveillance under_suspicion under_threat under_warranty within_budget within_reach within_reason beyond_belief beyond_repair
on_second on_third at_third at_second on_deck on_goal on_tempo on_beat on_key on_pitch on_pace on_brand on_topic on_task on_script
on_backorder on_layaway on_payroll on_retainer on_vinyl on_cassette on_tape on_film on_cable on_bedrest on_dialysis on_chemo on_keto
in_overtime in_regulation in_bounds in_contention in_harmony in_rhythm in_rehearsal in_production in_development in_beta in_escrow
in_default in_arrears in_detention in_traction in_rehab in_hysterics in_shambles in_tatters in_flames in_heat in_orbit in_syndication
off_beat off_pitch off_tempo off_target off_brand off_broadway off_road off_shore off_site off_stage off_screen
under_maintenance under_renovation under_development under_consideration under_discussion under_audit under_sedation under_treatment
under_siege under_occupation under_guard under_embargo under_indictment under_supervision under_management under_deadline
out_of_gas out_of_cash out_of_service out_of_sync out_of_season out_of_network out_of_pocket out_of_print out_of_character

# ---- Conjunctions
[conj]
and plus? n? as_well_as
[conj alternative]
or nor
[conj contrast]
but yet rather_than
[conj clausal]
so then and_then
[particle correlative]
both either neither not_only
[sub that]
that
[sub whether conditions]
if whether
[sub conditions]
although though unless whereas after whilst since
[sub]
because while until till til before as once when whenever where wherever lest
like cause? cuz coz albeit as_if as_though even_if even_though so_that now_that in_case as_long_as as_soon_as if_only
[sub relative]
that who which whom

# ---- Numerals
[num sg]
one
[num]
zero
[num pl]
two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen
[num pl tens]
twenty thirty forty fifty sixty seventy eighty ninety
[num pl multiplies]
dozen hundred thousand million billion trillion zillion gazillion
[particle roman]
ii iii iv vi? vii viii ix xi? xii xiii xiv xv xvi xx
[particle initial]
b c d e f g h j k l m p q r s t w z
[noun sg rare any_onset uninflected]
b c d e f g h j k l m p q r s t w z
[particle hour]
o'clock oclock am? pm a.m. p.m.

# ---- Irregular degrees, and adjectives with a place of their own
[adj comparative uninflected]
better worse farther further
[adj comparative only_before vowel uninflected]
elder
[adj superlative uninflected]
best worst farthest furthest
[adj superlative vowel uninflected]
eldest
[adj only_before]
other own only
[adj only_before pl]
many few
[adj only_after]
well near

# ---- Adverbs
[adv negation]
not n't
[adv degree only_degree]
very as that? this? how_very
[adv degree]
so too quite rather pretty somewhat kinda sorta kind_of sort_of super way a_bit a_little real? damn? mighty? dead? half all
[adv degree comparative]
more less
[adv degree superlative]
most least
[adv comparative]
better worse farther further sooner
[adv superlative]
best worst
[adv amount]
much far a_lot lots way no? any? even a_bit a_little so_much too_much
[adv trailing]
too either enough as_well though tho etc? anymore at_all indeed please
[adv focus medial]
only just even also almost nearly at_least
[adv medial]
never ever always still already really rather quite hardly barely scarcely no_longer kinda sorta yet once better?
[adv medial floats]
all both each
[adv medial opens]
maybe perhaps please then now so
[adv time]
already now then today tomorrow tonight yesterday soon later again once twice forever yet before since? after? right_now so_far
[adv place directional]
up down in out on off over away back around round along through by about across apart aside forward forth past? under? together
[adv place]
here there home above below behind inside outside underneath beneath? beyond within? near? far aboard opposite?
somewhere anywhere everywhere nowhere next_door upside_down inside_out
[adv flat]
well
[adv wh]
where when why how how_come wherever whenever
[adv wh degree only_degree]
how however
[particle ago]
ago
[particle else]
else
[particle suggests]
what_about how_about what_if
[adv place]
all_over all_around
[adv]
at_last at_once at_first of_course for_sure for_good for_real for_free in_vain in_general in_short by_far once_more
once_again after_all all_over all_right as_usual on_purpose no_more right_away side_by_side face_to_face hand_in_hand
step_by_step one_by_one day_by_day little_by_little more_or_less over_and_over however besides

# ---- Words that stand alone
[intj answers]
yes no yeah yep yup nope nah okay ok sure please of_course no_way is_that_so hell_yeah hell_yes hell_no heck_yeah heck_no
fuck_yeah fuck_no
[intj]
well oh_well oh_no oh_dear oh_my my_god oh_my_god all_right excuse_me why? now?
[intj hails]
hello hi hey bye goodbye thanks thank_you sorry welcome cheers congratulations congrats farewell goodnight good_morning
good_night good_evening good_afternoon good_luck happy_birthday merry_christmas well_done
[particle wishes]
long_live god_bless god_save heres_to

# Names spelt like the words above.
[name given sg]
will may
[name place]
us? u.s. u.s.a. u.k.
